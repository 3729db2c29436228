// A program that writes a WAV to a pipe, or is stopped while recording, cannot go back and fill in the
// sizes. It leaves them as 0 or as a huge number, so the length of the file has the last word.

const CHUNK_HEADER_BYTES = 8;
/** `RIFF`, the size of the rest, and `WAVE`. */
const FILE_HEADER_BYTES = 12;
const SHORTEST_FORMAT_BYTES = 16;
/** The most that a header can say, which therefore also stands for "up to the end of the file". */
export const LARGEST_SIZE = 0xffffffff;

export interface WavLayout {
  /** The contents of the `fmt ` chunk. */
  format: Buffer;
  /** Where the samples really are. */
  dataStart: number;
  dataSize: number;
  /** Whether a reader that trusts the header would find the same samples. */
  sizesAreRight: boolean;
}

/** Finds the samples from the first bytes of a file. Undefined if those are not a WAV's. Throws if it has none. */
export function findSamples(head: Buffer, fileSize: number): WavLayout | undefined {
  if (!/^(RIFF|RF64|BW64).{4}WAVE/s.test(head.toString("latin1", 0, FILE_HEADER_BYTES))) return undefined;
  const chunks = listChunks(head);
  const [format, data] = [chunks.get("fmt "), chunks.get("data")];
  if (!format || !data) return undefined;
  const formatBytes = head.subarray(format.start, format.start + format.size);
  if (formatBytes.length < SHORTEST_FORMAT_BYTES) return undefined;

  const available = fileSize - data.start;
  const isUnfilled =
    data.size === LARGEST_SIZE || (data.size === 0 && !isChunkAt(head, data.start, fileSize));
  const dataSize = isUnfilled ? available : Math.min(data.size, available);
  if (dataSize === 0) throw new Error("the WAV file has a header but no sound");
  const claimedEnd = CHUNK_HEADER_BYTES + head.readUInt32LE(4);
  return {
    format: formatBytes,
    dataStart: data.start,
    dataSize,
    sizesAreRight: dataSize === data.size && claimedEnd >= data.start + dataSize && claimedEnd <= fileSize,
  };
}

interface Chunk {
  start: number;
  size: number;
}

function listChunks(head: Buffer): Map<string, Chunk> {
  const chunks = new Map<string, Chunk>();
  let at = FILE_HEADER_BYTES;
  while (at + CHUNK_HEADER_BYTES <= head.length && !(chunks.has("fmt ") && chunks.has("data"))) {
    const id = head.toString("latin1", at, at + 4);
    // RF64 keeps the size of its samples in a `ds64` chunk, as the second of its 64-bit numbers.
    const longSizes = id === "data" ? chunks.get("ds64") : undefined;
    const size =
      longSizes && longSizes.size >= 16
        ? Number(head.readBigUInt64LE(longSizes.start + 8))
        : head.readUInt32LE(at + 4);
    chunks.set(id, { start: at + CHUNK_HEADER_BYTES, size });
    at += CHUNK_HEADER_BYTES + size + (size % 2);
  }
  return chunks;
}

/** Tells the tags that follow a truly empty recording from samples whose size was never filled in. */
function isChunkAt(head: Buffer, at: number, fileSize: number): boolean {
  return (
    at + CHUNK_HEADER_BYTES <= head.length &&
    /^[a-z][a-z\d ]{3}$/i.test(head.toString("latin1", at, at + 4)) &&
    at + CHUNK_HEADER_BYTES + head.readUInt32LE(at + 4) <= fileSize
  );
}
