import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { wav as tone } from "../support/samples.js";

export const MARKUP = '<img src=x onerror="document.body.remove()"> & <b>bold</b>';

/** Two seconds of plain blue, made with ffmpeg's `color` source. */
export const VIDEO = readFileSync(new URL("two-seconds.webm", import.meta.url));

function bigEndian(...numbers: number[]) {
  return Buffer.from(Uint32Array.from(numbers).buffer).swap32();
}

function littleEndian(...numbers: number[]) {
  return Buffer.from(Uint32Array.from(numbers).buffer);
}

/** A picture of one colour. */
export function png([red, green, blue]: number[], width = 96, height = 64) {
  const chunk = (type: string, data = Buffer.alloc(0)) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
  };
  const row = Buffer.from([0, ...Array(width).fill([red, green, blue]).flat()]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([bigEndian(width, height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk("IEND"),
  ]);
}

/** Three seconds: silence, then a tone from half way. */
export function wav() {
  return tone(3).fill(0, 44, 44 + 48_000);
}

/** One large triangle, far from the origin, that is green only through its embedded texture. */
export function glb() {
  const positions = Buffer.from(Float32Array.of(500, 0, 0, 600, 0, 0, 550, 100, 0).buffer);
  const places = Buffer.from(Float32Array.of(0, 0, 1, 0, 0, 1).buffer);
  const parts = [positions, places, png([0, 255, 0], 4, 4)];
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ source: 0 }],
    images: [{ bufferView: 2, mimeType: "image/png" }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [500, 0, 0], max: [600, 100, 0] },
      { bufferView: 1, componentType: 5126, count: 3, type: "VEC2" },
    ],
    bufferViews: parts.map((part, index) => ({
      buffer: 0,
      byteOffset: Buffer.concat(parts.slice(0, index)).length,
      byteLength: part.length,
    })),
    buffers: [{ byteLength: Buffer.concat(parts).length }],
  });
  const chunk = (type: string, data: Buffer, filler: number) => {
    const padding = Buffer.alloc(-data.length & 3, filler);
    return Buffer.concat([littleEndian(data.length + padding.length), Buffer.from(type), data, padding]);
  };
  const body = Buffer.concat([chunk("JSON", Buffer.from(json), 32), chunk("BIN\0", Buffer.concat(parts), 0)]);
  return Buffer.concat([Buffer.from("glTF"), littleEndian(2, 12 + body.length), body]);
}

/** LocalAI's answer to a generation. */
export function made(...files: Buffer[]) {
  return { data: files.map((file) => ({ b64_json: file.toString("base64") })) };
}
