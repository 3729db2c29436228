import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { png, wav } from "../support/samples.js";

/** Puts the files that steps name into the server's file root. */
export function writeSamples(root: string): void {
  const files = {
    "grey.png": png(64),
    "noise.png": png(64, true),
    "tone.wav": wav(2),
    "notes.txt": "The lighthouse keeper's cat is called Biscuit.\n",
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(root, name), bytes);
}

const SIGNATURES = { png: /^.PNG/, wav: /^RIFF.{4}WAVE/s, glb: /^glTF/, mp4: /^.{4}ftyp/s };

export function formatOf(bytes: Buffer): string | undefined {
  const head = bytes.toString("latin1", 0, 12);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
}

export function pngWidth(bytes: Buffer): number {
  return bytes.readUInt32BE(16);
}

/** The pattern for a result that saved a file of this format, by both its name and its bytes. */
export function saved(format: keyof typeof SIGNATURES, width?: number) {
  const isRightFile = (path = "") => {
    if (!path.endsWith(`.${format}`)) return false;
    const bytes = readFileSync(path);
    return formatOf(bytes) === format && (!width || pngWidth(bytes) === width);
  };
  return { saved_path: isRightFile };
}

export const PNG_BASE64 = /^iVBORw0KGgo/;
export const PNG_URI = /^data:image\/png;base64,iVBORw0KGgo/;
export const WAV_BASE64 = /^UklGR/;
