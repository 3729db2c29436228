import { randomUUID } from "node:crypto";
import { PNG } from "pngjs";
import { noise, times } from "../../fixtures.js";
import type { Exchange, Routes } from "./exchange.js";

const CLASSES = ["person", "bicycle", "car", "dog", "bench", "umbrella", "traffic light", "backpack"];
const MAP = { width: 504, height: 378 };

function png(width: number, height: number, grey: (x: number, y: number) => number): Buffer {
  const picture = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const value = grey(at % width, Math.floor(at / width));
    picture.data.set([value, value, value, 255], 4 * at);
  }
  return PNG.sync.write(picture, { colorType: 2 });
}

function generated({ body, base }: Exchange): object {
  const url = `${base}/generated-images/b64${body.seed ?? 0}.png`;
  const usage = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };
  return { created: 1_700_000_000, id: randomUUID(), data: [{ embedding: null, index: 0, url }], usage };
}

function detection(name: string, index: number): object {
  const share = (at: number): number => noise(index * 5 + at);
  const [width, height] = [80 + 200 * share(0), 80 + 200 * share(1)];
  const mask = png(256, 256, (x, y) => (Math.hypot(x - 128, y - 128) < 120 ? 255 : 0));
  const box = { x: 700 * share(2), y: 450 * share(3), width, height };
  return { ...box, class_name: name, confidence: 0.5 + share(4) / 2, mask: mask.toString("base64") };
}

export const PICTURES: Routes = {
  "/v1/images/generations": generated,
  "/v1/images/inpainting": generated,
  "/generated-images/b64*.png": ({ parts: [seed], response }) => {
    response.setHeader("content-type", "image/png");
    return png(512, 512, (x, y) => (x + y) / 5 + 50 * noise(Number(seed) + 512 * y + x));
  },
  "/v1/detection": () => ({ detections: CLASSES.map(detection) }),
  "/v1/depth": () => ({
    ...MAP,
    depth: times(MAP.width * MAP.height, (at) => Number((9 - at / 30_000 + noise(at)).toPrecision(8))),
    confidence: times(MAP.width * MAP.height, (at) => Number((1 + noise(at)).toPrecision(8))),
    extrinsics: times(12, (at) => Number(noise(at).toPrecision(8))),
    intrinsics: [431.20508, 0, 252, 0, 430.87714, 189, 0, 0, 1],
    is_metric: false,
  }),
};
