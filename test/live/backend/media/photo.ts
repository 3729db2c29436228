import { decode } from "jpeg-js";
import { readPng } from "./png.js";

/** The RGBA pixels of a PNG or JPEG. Like the real backends, this pays no heed to EXIF rotation. */
export function readPicture(base64: string): { width: number; height: number; data: Buffer } {
  return base64.startsWith("/9j/") ? decode(Buffer.from(base64, "base64")) : readPng(base64);
}
