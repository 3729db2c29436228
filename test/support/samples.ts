import { crc32, deflateSync } from "node:zlib";

/** A real grey PNG. Noise makes it as large as its pixels. */
export function png(side = 4, noise = false): Buffer {
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
  };
  let state = 1;
  const pixels = Buffer.alloc((side + 1) * side).map((_, index) => {
    state = (state * 48271) % 2147483647;
    return index % (side + 1) === 0 ? 0 : noise ? state >> 8 : 128;
  });
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([uint32(side), uint32(side), Buffer.from([8, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(pixels)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A tone at half volume, as 16-bit PCM. */
export function wav(seconds = 1, rate = 16_000, channels = 1, hertz = 440): Buffer {
  const data = Buffer.alloc(Math.round(seconds * rate) * channels * 2);
  for (let at = 0; at < data.length; at += 2) {
    const frame = Math.floor(at / 2 / channels);
    data.writeInt16LE(Math.round(16_384 * Math.sin((2 * Math.PI * hertz * frame) / rate)), at);
  }
  return pcmWav(data, rate, channels);
}

/** Puts a WAV header before 16-bit samples. */
export function pcmWav(data: Buffer, rate: number, channels: number): Buffer {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.writeUInt32LE(36 + data.length, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * channels * 2, 28);
  header.writeUInt16LE(channels * 2, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}

/** An empty scene. */
export function glb(): Buffer {
  const json = Buffer.from('{"asset":{"version":"2.0"}} ');
  const sizes = Buffer.alloc(12);
  sizes.writeUInt32LE(2, 0);
  sizes.writeUInt32LE(20 + json.length, 4);
  sizes.writeUInt32LE(json.length, 8);
  return Buffer.concat([Buffer.from("glTF"), sizes, Buffer.from("JSON"), json]);
}

/** Only the header by which an MP4 is known. */
export function mp4(): Buffer {
  return Buffer.concat([uint32(24), Buffer.from("ftypisom"), uint32(512), Buffer.from("isomiso2")]);
}

export function dataUri(mimeType: string, bytes: Buffer): string {
  return `data:${mimeType};base64,${bytes.toString("base64")}`;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
