import {
  Box3,
  type Mesh,
  MeshStandardMaterial,
  NeutralToneMapping,
  type Object3D,
  PerspectiveCamera,
  PMREMGenerator,
  Scene,
  Sphere,
  type Texture,
  TextureLoader,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { RoomEnvironment } from "three/addons/environments/RoomEnvironment.js";
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { h } from "../shared/dom.js";
import { decodeBase64 } from "./files.js";
import { type Media, type Shown, withControls } from "./player.js";

const ZOOM_STEP = 0.8;
const TURN = Math.PI / 12;
const ARROWS: Record<string, [left: number, up: number]> = {
  ArrowLeft: [-TURN, 0],
  ArrowRight: [TURN, 0],
  ArrowUp: [0, -TURN],
  ArrowDown: [0, TURN],
};

export async function showMesh({ base64, description }: Media): Promise<Shown> {
  const { scene: model } = await new GLTFLoader()
    .register(inlineTextures)
    .parseAsync(decodeBase64(base64), "");
  const meshes = model.getObjectsByProperty("isMesh", true) as Mesh[];
  const canvas = h("canvas", {
    tabindex: 0,
    role: "img",
    "aria-label": `${description}. Arrow keys turn it.`,
  });
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.setPixelRatio(devicePixelRatio);

  const scene = new Scene().add(fitToUnitSphere(model));
  // Metal shows nothing but its surroundings, and glTF's default material is metal.
  scene.environment = new PMREMGenerator(renderer).fromScene(new RoomEnvironment(), 0, 0.1, 100, {
    size: 64,
  }).texture;
  scene.environmentIntensity = 0.7;
  const camera = new PerspectiveCamera(35, 1, 0.05, 50);
  camera.position.set(1.6, 1.3, 2.8);
  const orbit = new OrbitControls(camera, canvas);
  Object.assign(orbit, { minDistance: 0.5, maxDistance: 20, enableZoom: false });

  // Drawn only when something changes: a chat may hold many of these.
  let frame = 0;
  const draw = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => renderer.render(scene, camera));
  };
  orbit.addEventListener("change", draw);
  new ResizeObserver((): void => {
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    camera.zoom = Math.min(1, camera.aspect);
    camera.updateProjectionMatrix();
    draw();
  }).observe(canvas);

  // Until the user takes hold of the mesh, the wheel goes on scrolling the chat.
  canvas.onpointerdown = (): void => canvas.focus();
  canvas.onfocus = canvas.onblur = ({ type }: FocusEvent): void => {
    orbit.enableZoom = type === "focus";
  };
  canvas.onkeydown = (event: KeyboardEvent): void => {
    const turn = ARROWS[event.key];
    if (!turn) return;
    event.preventDefault();
    orbit.rotateLeft(turn[0]);
    orbit.rotateUp(turn[1]);
  };
  const wires = new MeshStandardMaterial({ wireframe: true, color: 0x4c6ef5 });
  const toggleWires = (): void => {
    scene.overrideMaterial = scene.overrideMaterial ? null : wires;
    draw();
  };

  const element = withControls(canvas, [
    ["wires", "Wireframe", "w", toggleWires],
    ["minus", "Zoom out", "-", (): void => orbit.dollyOut(ZOOM_STEP)],
    ["plus", "Zoom in", "+", (): void => orbit.dollyIn(ZOOM_STEP)],
    ["fit", "Fit", "0", (): void => orbit.reset()],
  ]);
  const corners = meshes.map(({ geometry }) => (geometry.index ?? geometry.getAttribute("position")).count);
  const triangles = corners.reduce((sum, count) => sum + count, 0) / 3;
  return { element, facts: `${triangles.toLocaleString("en")} triangles` };
}

function fitToUnitSphere(model: Object3D): Object3D {
  const { center, radius } = new Box3().setFromObject(model).getBoundingSphere(new Sphere());
  model.scale.setScalar(1 / radius);
  model.position.copy(center).divideScalar(-radius);
  return model;
}

/** three.js fetches a GLB's textures from `blob:` URLs, which hosts forbid. This uses `data:` images. */
function inlineTextures(parser: GLTFParser): GLTFLoaderPlugin {
  parser.loadImageSource = async (index: number): Promise<Texture> => {
    const { uri, bufferView, mimeType: type } = parser.json.images[index];
    const url =
      uri ?? (await asDataUrl(new Blob([await parser.getDependency("bufferView", bufferView)], { type })));
    return new TextureLoader().loadAsync(url);
  };
  return { name: "inline-textures" };
}

function asDataUrl(blob: Blob): Promise<unknown> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = (): void => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}
