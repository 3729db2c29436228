import { h } from "../shared/dom.js";
import { formatClock, joinFacts } from "../shared/format.js";
import { dataUrl } from "./files.js";
import { type Media, playable, type Shown } from "./player.js";

export async function showVideo({ mimeType, base64, description }: Media): Promise<Shown> {
  const src = dataUrl(mimeType, base64);
  const video = h("video", { src, controls: "", loop: "", playsinline: "", "aria-label": description });
  await playable(video);
  return {
    element: h("div", { class: "stage" }, video),
    facts: joinFacts(`${video.videoWidth} × ${video.videoHeight}`, formatClock(video.duration)),
  };
}
