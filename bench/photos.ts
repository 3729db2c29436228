import { createHash } from "node:crypto";
import sharp, { type Region } from "sharp";

export const PHOTO = { width: 4032, height: 3024 };

const made = new Map<number, Promise<Buffer>>();

/** A 12-megapixel JPEG with the grain, and so the size, of a phone's. Every odd one was taken upright. */
export function photo(index: number): Promise<Buffer> {
  if (!made.has(index)) made.set(index, shoot(index));
  return made.get(index) as Promise<Buffer>;
}

function shoot(index: number): Promise<Buffer> {
  const raw = { width: 800, height: 600, channels: 3 } as const;
  const grain = createHash("shake128", { outputLength: raw.width * raw.height * raw.channels });
  return sharp(grain.update(String(index)).digest(), { raw })
    .resize(PHOTO)
    .withMetadata({ orientation: index % 2 ? 6 : 1 })
    .jpeg({ quality: 85 })
    .toBuffer();
}

/** The mean difference, from 0 to 255, between two pictures within a box. */
export async function difference(one: string, other: string, box: Region): Promise<number> {
  const pixels = (path: string): Promise<Buffer> => sharp(path).extract(box).removeAlpha().raw().toBuffer();
  const [a, b] = [await pixels(one), await pixels(other)];
  return a.reduce((sum, value, at) => sum + Math.abs(value - (b[at] as number)), 0) / a.length;
}
