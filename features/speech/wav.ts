import { findSamples } from "./wav-layout.js";

const INTEGER = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;

export interface Wav {
  rate: number;
  channels: number;
  frames: number;
  /** From -1 to 1, counting across channels. */
  sample(index: number): number;
}

/** Reads a PCM WAV in place. */
export function readWav(bytes: Buffer): Wav {
  const layout = findSamples(bytes, bytes.length);
  if (!layout) throw new Error("this takes a WAV file, and the file is not one");
  const { format, dataStart, dataSize } = layout;
  const data = bytes.subarray(dataStart, dataStart + dataSize);

  const isExtensible = format.readUInt16LE(0) === EXTENSIBLE && format.length >= 26;
  const [encoding, channels, rate, width] = [
    format.readUInt16LE(isExtensible ? 24 : 0),
    format.readUInt16LE(2),
    format.readUInt32LE(4),
    format.readUInt16LE(14) / 8,
  ];
  const read = sampleReader(data, encoding, width);
  if (!read || channels === 0 || rate === 0)
    throw new Error("this takes a WAV of plain PCM, and the file is compressed or damaged");
  return {
    rate,
    channels,
    frames: Math.floor(data.length / width / channels),
    sample: read,
  };
}

function sampleReader(data: Buffer, encoding: number, width: number): Wav["sample"] | undefined {
  if (encoding === FLOAT && width === 4) return (index: number): number => data.readFloatLE(index * 4);
  if (encoding === FLOAT && width === 8) return (index: number): number => data.readDoubleLE(index * 8);
  if (encoding !== INTEGER || ![1, 2, 3, 4].includes(width)) return undefined;
  if (width === 1) return (index: number): number => data.readUInt8(index) / 128 - 1;
  const fullScale = 2 ** (8 * width - 1);
  return (index: number): number => data.readIntLE(index * width, width) / fullScale;
}
