import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { type Options, session } from "./session.js";
import type { Routes } from "./stand-in.js";

export const [RED, BLUE, GREEN, WHITE] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 255, 0],
  [255, 255, 255],
];

export const filled = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: background.length === 9 ? 4 : 3, background } });

export const drawing = (width: number, height: number, shapes: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`);

/** The same noise on every run. */
export function noise(width: number, height: number, channels: 1 | 3 | 4 = 3) {
  const data = Buffer.allocUnsafe(width * height * channels);
  for (let at = 0, state = 1; at < data.length; at++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    data[at] = state >>> 24;
  }
  return sharp(data, { raw: { width, height, channels } });
}

/** A JPEG stored on its side, as a phone does. Upright it has this size, and is red above and blue below. */
export function sideways(width: number, height: number): Promise<Buffer> {
  return filled(height / 2, width, "red")
    .extend({ right: height / 2, background: "blue" })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

/** A picture as a backend sees it: with no regard to its EXIF rotation. */
export async function seen(source: Buffer | string) {
  const { format, orientation, hasAlpha } = await sharp(source).metadata();
  const { data, info } = await sharp(source).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  /** The nearest pure colour, since JPEG shifts each a little. */
  const at = (x: number, y: number) =>
    [0, 1, 2].map((channel) => (data[(Math.floor(y) * width + Math.floor(x)) * 4 + channel] > 127 ? 255 : 0));
  return { format, orientation, hasAlpha, width, height, data, at };
}

export const fromBase64 = (text: string) => Buffer.from(text.slice(text.indexOf(",") + 1), "base64");
export const uploaded = async ({ form }, field: string) => Buffer.from(await form.get(field).arrayBuffer());
export const made = (...pictures: Buffer[]) => ({
  data: pictures.map((bytes) => ({ b64_json: bytes.toString("base64") })),
});

export async function withPictures(files: Record<string, Buffer>, routes: Routes, options?: Options) {
  const started = await session(routes, options);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(started.root, name), bytes);
  return started;
}

/** Blue, 64x96 when upright, with red at the top right. No library of ours can write HEIC. */
export const HEIC = Buffer.from(
  "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAADRpbG9jAAAAAERAAAIAAQAAAAABxQABAAAAAAAAAJ8AAgAAAAACZAABAAAAAAAAACQAAAA4aWluZgAAAAAAAgAAABVpbmZlAgAAAAABAABodmMxAAAAABVpbmZlAgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADAaXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoDCBBZbqSSmubgIaDAgAAAMAyAAAAwAIQGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAABgAAAAQAAAABBwaXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEFgQIDBIUAAAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAAMttZGF0AAAAmygBrwng40ibUR///ei+//9uY9D/WtWB5k8//vGaK/w87j/2S02Ey4fJZOV/OjuvTe0nzRSwog/J8Q6wmjufKTh5V2knc1aPLM2m9Z3kreVIqdWJ2HL1t7GsOSpZSH//taRAf2u69/9MDl0te1iqfAGOHU5M20vfDwWgjSjd2AM3puvZxf1KNaKPT4L0qwKmUtPjN95kn2v/afSYAAAABkV4aWYAAE1NACoAAAAIAAEBEgADAAAAAQAGAAAAAAAA",
  "base64",
);
