import { h } from "../shared/dom.js";
import { dataUrl } from "./files.js";
import { type Media, type Shown, withControls } from "./player.js";

const ZOOM_STEP = 1.5;
const MOST_ZOOM = 16;

/** The picture grows inside a scrolling box, so arrow keys, touch and scroll bars pan it for free. */
export async function showImage({ mimeType, base64, description }: Media): Promise<Shown> {
  const image = h("img", { src: dataUrl(mimeType, base64), alt: description, draggable: "false" });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const box = h(
    "div",
    { class: "zoomable", tabindex: 0, style: `aspect-ratio: ${width} / ${height}` },
    image,
  );

  let zoom = 1;
  const zoomTo = (wanted: number, x = box.clientWidth / 2, y = box.clientHeight / 2): void => {
    const next = Math.min(Math.max(wanted, 1), MOST_ZOOM);
    const [left, top] = [box.scrollLeft + x, box.scrollTop + y];
    box.style.setProperty("--zoom", String(next));
    box.classList.toggle("zoomed", next > 1);
    box.scrollTo((left * next) / zoom - x, (top * next) / zoom - y);
    zoom = next;
  };
  const zoomAt = (wanted: number, { clientX, clientY }: MouseEvent): void => {
    const { left, top } = box.getBoundingClientRect();
    zoomTo(wanted, clientX - left, clientY - top);
  };
  box.ondblclick = (event: MouseEvent): void => zoomAt(zoom > 1 ? 1 : ZOOM_STEP ** 2, event);
  box.onwheel = (event: WheelEvent): void => {
    // A pinch on a touchpad sets ctrlKey. The plain wheel goes on scrolling the chat.
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomAt(zoom * Math.exp(-event.deltaY / 200), event);
  };
  box.onpointermove = ({ pointerType, buttons, movementX, movementY }: PointerEvent): void => {
    if (pointerType === "mouse" && buttons === 1) box.scrollBy(-movementX, -movementY);
  };

  const element = withControls(box, [
    ["minus", "Zoom out", "-", (): void => zoomTo(zoom / ZOOM_STEP)],
    ["plus", "Zoom in", "+", (): void => zoomTo(zoom * ZOOM_STEP)],
    ["fit", "Fit", "0", (): void => zoomTo(1)],
  ]);
  return { element, facts: `${width} × ${height}` };
}
