import { PNG } from "pngjs";

/** A picture that fades from an RGB colour at the top to black at the bottom. */
export function gradient(width: number, height: number, colour: Uint8Array): Buffer {
  return paint(width, height, (_x, y) => [...colour.map((channel) => channel * (1 - y / height)), 255]);
}

export function enlarge(file: Buffer, scale: number): Buffer {
  const { width, height, data } = PNG.sync.read(file);
  return paint(width * scale, height * scale, (x, y) => {
    const at = (Math.floor(y / scale) * width + Math.floor(x / scale)) * 4;
    return data.subarray(at, at + 4);
  });
}

export function readPng(base64: string): PNG {
  return PNG.sync.read(Buffer.from(base64, "base64"));
}

function paint(width: number, height: number, rgbaAt: (x: number, y: number) => ArrayLike<number>): Buffer {
  const picture = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) picture.data.set(rgbaAt(x, y), (y * width + x) * 4);
  }
  return PNG.sync.write(picture);
}
