// Reads and writes WAV files a chunk at a time, which needs no ffmpeg.

import { createReadStream } from "node:fs";
import type { Media } from "../../runtime/core/media.js";
import { findSamples, LARGEST_SIZE, type WavLayout } from "./wav-layout.js";

const INTEGER = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;
const CHUNK_BYTES = 128 * 1024;

export interface Wav extends WavLayout {
  rate: number;
  channels: number;
  /** Bytes in one sample of one channel. */
  width: number;
  /** Undefined where the sound is compressed, or the header damaged. */
  pcm?: {
    seconds: number;
    /** The sample that starts at this byte, from -1 to 1. */
    read(bytes: Buffer, at: number): number;
  };
  /** 16-bit integers under the simplest header, which every backend reads. */
  isPlain: boolean;
  samples(): AsyncIterable<Buffer>;
}

/** Undefined for a file that is no WAV. Throws for one with no samples. */
export async function openWav(media: Media): Promise<Wav | undefined> {
  const layout = findSamples(await firstBytes(media), media.size);
  if (!layout) return undefined;
  const { format, dataStart, dataSize } = layout;
  const tag = format.readUInt16LE(0);
  const [channels, rate, width] = [
    format.readUInt16LE(2),
    format.readUInt32LE(4),
    format.readUInt16LE(14) / 8,
  ];
  const read = sampleReader(tag === EXTENSIBLE && format.length >= 26 ? format.readUInt16LE(24) : tag, width);
  const bytesASecond = rate * channels * width;
  return {
    ...layout,
    rate,
    channels,
    width,
    pcm: read && bytesASecond > 0 ? { read, seconds: dataSize / bytesASecond } : undefined,
    isPlain: tag === INTEGER && width === 2,
    samples: () => bytesOf(media, dataStart, dataStart + dataSize),
  };
}

/** All that comes before `dataSize` bytes of samples. `format` is the contents of the `fmt ` chunk. */
export function wavHeader(format: Buffer, dataSize: number): Buffer {
  const chunkHeader = (id: string, size: number): Buffer => {
    const header = Buffer.alloc(8, id);
    header.writeUInt32LE(Math.min(size, LARGEST_SIZE), 4);
    return header;
  };
  const rest = Buffer.concat([
    Buffer.from("WAVE"),
    chunkHeader("fmt ", format.length),
    format,
    Buffer.alloc(format.length % 2),
    chunkHeader("data", dataSize),
  ]);
  return Buffer.concat([chunkHeader("RIFF", rest.length + dataSize), rest]);
}

/** Unlike `media.chunks()`, it gives chunks that may be kept. */
export async function* bytesOf(media: Media, start = 0, end = media.size): AsyncGenerator<Buffer> {
  if (media.path)
    return yield* createReadStream(media.path, { start, end: end - 1, highWaterMark: CHUNK_BYTES });
  const bytes = await media.bytes();
  for (let at = start; at < end; at += CHUNK_BYTES) yield bytes.subarray(at, Math.min(at + CHUNK_BYTES, end));
}

async function firstBytes(media: Media): Promise<Buffer> {
  for await (const bytes of media.chunks()) return bytes;
  return Buffer.alloc(0);
}

function sampleReader(encoding: number, width: number): NonNullable<Wav["pcm"]>["read"] | undefined {
  if (encoding === FLOAT && width === 4) return (bytes, at) => bytes.readFloatLE(at);
  if (encoding === FLOAT && width === 8) return (bytes, at) => bytes.readDoubleLE(at);
  if (encoding !== INTEGER || ![1, 2, 3, 4].includes(width)) return undefined;
  if (width === 1) return (bytes, at) => bytes.readUInt8(at) / 128 - 1;
  const fullScale = 2 ** (8 * width - 1);
  return (bytes, at) => bytes.readIntLE(at, width) / fullScale;
}
