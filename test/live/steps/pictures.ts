import { dataUri, png } from "../../support/samples.js";
import { PNG_BASE64, PNG_URI, saved } from "../files.js";
import { isList, NAME, positive, refused, type Step, TEXT, UUID, without } from "../step.js";

const portrait = "A passport photo of one person";
const face = { model: "$face_recognition", img: "$portrait" };
const faceSent = { ...face, img: PNG_URI };

export const pictures: Step[] = [
  {
    tool: "generate_image",
    input: { request: { model: "$image", prompt: portrait, negative_prompt: "blur", size: "256x256" } },
    sends: "POST /v1/images/generations",
    json: { model: "$image", prompt: `${portrait}|blur`, size: "256x256" },
    gives: saved("png", 256),
    mostTokens: 200,
    keeps: { portrait: "saved_path" },
  },
  {
    tool: "upscale_image",
    input: { model: "$upscaler", image: "grey.png", scale: 4 },
    sends: "POST /v1/images/upscale",
    form: { model: "$upscaler", image: "<image/png>", scale: "4" },
    gives: saved("png", 256),
  },
  {
    tool: "inpaint_image",
    input: {
      model: "$image",
      prompt: "A hat",
      image: "noise.png",
      region: { x: 0.5, y: 0, width: 0.5, height: 0.25 },
    },
    sends: "POST /v1/images/inpainting",
    form: { model: "$image", prompt: "A hat", image: "<image/png>", mask: "<image/png>" },
    gives: saved("png", 64),
  },
  {
    tool: "generate_video",
    input: { request: { model: "$video", prompt: "Waves", start_image: "grey.png", num_frames: 5 } },
    sends: "POST /video",
    json: { model: "$video", prompt: "Waves", start_image: PNG_BASE64, num_frames: 5 },
    gives: saved("mp4"),
  },
  {
    tool: "generate_3d_asset",
    input: { request: { model: "$3d", image: "noise.png" } },
    sends: "POST /3d/generations",
    json: { model: "$3d", image: PNG_BASE64 },
    gives: saved("glb"),
    keeps: { mesh: "saved_path" },
  },
  {
    tool: "remesh_3d_asset",
    input: { model: "$3d", mesh: "$mesh", detail: 1 },
    sends: "POST /3d/remesh",
    form: { model: "$3d", mesh: "<model/gltf-binary>", detail: "1" },
    gives: saved("glb"),
  },
  {
    tool: "detect_objects",
    input: { request: { model: "$detection", image: "$portrait" } },
    sends: "POST /v1/detection",
    json: { model: "$detection", image: PNG_URI },
    gives: { mime_type: "image/jpeg", data: { detections: [{ class_name: TEXT, width: positive }] } },
    mostTokens: 400,
  },
  {
    tool: "estimate_depth",
    input: { request: { model: "$depth", image: "noise.png", include_depth: true } },
    sends: "POST /v1/depth",
    json: { model: "$depth", image: PNG_URI, include_depth: true, include_pose: true },
    gives: { data: { width: positive, depth: { length: positive, first: isList } }, result_id: TEXT },
    mostTokens: 300,
  },
  {
    tool: "estimate_depth",
    // A recording cuts long lists, and only a whole map can be drawn.
    input: { request: { model: "$depth", image: dataUri("image/png", png(4, true)) } },
    sends: "POST /v1/depth",
    json: { model: "$depth", image: PNG_URI },
    gives: { more_files: [saved("png", 4)], note: /White is near/ },
  },
  {
    tool: "analyze_face",
    input: { request: face },
    sends: "POST /v1/face/analyze",
    json: faceSent,
    gives: { data: { faces: [{ region: { w: positive } }] } },
  },
  {
    tool: "get_face_embedding",
    input: { request: face },
    sends: "POST /v1/face/embed",
    json: faceSent,
    gives: { data: { embedding: { length: positive } } },
    mostTokens: 300,
  },
  {
    tool: "verify_faces",
    input: { request: { model: "$face_recognition", img1: "$portrait", img2: "$portrait" } },
    sends: "POST /v1/face/verify",
    json: { model: "$face_recognition", img1: PNG_URI, img2: PNG_URI },
    gives: { data: { verified: true } },
  },
  {
    tool: "register_face",
    input: { request: { ...face, name: NAME } },
    sends: "POST /v1/face/register",
    json: { ...faceSent, name: NAME },
    gives: { data: { id: UUID, name: NAME } },
    keeps: { face: "data.id" },
  },
  {
    tool: "register_face",
    needs: ["face"],
    input: { request: { ...face, name: "someone else" } },
    gives: refused(/would replace the enrolment of "mcp-live"/),
  },
  {
    tool: "identify_face",
    input: { request: face },
    sends: "POST /v1/face/identify",
    json: faceSent,
    gives: { data: { matches: [{ id: "$face", name: NAME, match: true }] } },
  },
  {
    tool: "forget_face",
    input: { request: { id: "$face" }, confirm: true },
    sends: "POST /v1/face/forget",
    gives: {},
  },
  {
    tool: "identify_face",
    needs: ["face"],
    input: { request: face },
    sends: "POST /v1/face/identify",
    json: faceSent,
    gives: { data: without(NAME) },
  },
  {
    tool: "forget_face",
    input: { request: { id: "$face" }, confirm: true },
    sends: "POST /v1/face/forget",
    gives: refused(/No enrolled face has that id/, 404),
  },
];
