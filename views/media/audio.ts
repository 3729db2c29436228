import { h, svg, update } from "../shared/dom.js";
import { formatClock } from "../shared/format.js";
import { icon } from "../shared/parts.js";
import { dataUrl, decodeBase64 } from "./files.js";
import { type Media, playable, type Shown } from "./player.js";

const BARS = 96;
/** Plenty for a picture, and it keeps a long recording small in memory. */
const DRAWN_SAMPLE_RATE = 8000;

export async function showAudio({ mimeType, base64 }: Media): Promise<Shown> {
  const audio = h("audio", { src: dataUrl(mimeType, base64) });
  await playable(audio);
  const sound = await new OfflineAudioContext(1, 1, DRAWN_SAMPLE_RATE).decodeAudioData(decodeBase64(base64));
  const { duration } = sound;
  const bars = peaks(sound.getChannelData(0))
    .map((peak, index) => `M${index + 0.5} ${-peak}V${peak}`)
    .join("");

  // An unseen slider lies over the waveform, and brings dragging and the keyboard with it.
  const slider = h("input", { type: "range", value: 0, step: "any", "aria-label": "Position" });
  const box = `0 -1.1 ${BARS} 2.2`;
  const wave = h("div", { class: "wave grow" }, svg(box, bars, "unheard"), svg(box, bars, "heard"), slider);
  const button = h("button", { class: "solid play" });
  const clock = h("span", { class: "detail" });

  const draw = (): void => {
    const percent = (100 * audio.currentTime) / duration;
    slider.valueAsNumber = percent;
    slider.ariaValueText = formatClock(audio.currentTime);
    wave.style.setProperty("--heard", `${percent}%`);
    clock.textContent = formatClock(audio.currentTime);
    button.ariaLabel = audio.paused ? "Play" : "Pause";
    update(button, icon(audio.paused ? "play" : "pause"));
  };
  const follow = (): void => {
    draw();
    if (!audio.paused) requestAnimationFrame(follow);
  };
  audio.onplay = follow;
  button.onclick = (): unknown => (audio.paused ? audio.play() : audio.pause());
  slider.oninput = (): void => {
    audio.currentTime = (duration * slider.valueAsNumber) / 100;
    draw();
  };
  draw();
  return { element: h("div", { class: "audio" }, button, wave, clock, audio), facts: formatClock(duration) };
}

/** The loudness of each stretch, with the loudest at 1. */
function peaks(samples: Float32Array): number[] {
  const levels = Array.from({ length: BARS }, (_, bar) => {
    const stretch = samples.subarray((bar * samples.length) / BARS, ((bar + 1) * samples.length) / BARS);
    return Math.sqrt(stretch.reduce((sum, sample) => sum + sample ** 2, 0));
  });
  const loudest = Math.max(...levels) || 1;
  return levels.map((level) => level / loudest);
}
