import { open, stat } from "node:fs/promises";
import { join } from "node:path";
import type { SavedFile } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { hold } from "./held.js";
import { identify, UNKNOWN_TYPE } from "./media-type.js";
import { type Content, OUTPUT_URI, Unwritable, unguessable, writeAtomically } from "./outputs.js";
import { type Size, sizeOfPicture } from "./pictures.js";

/** A picture over the inline limit can still be shown as a smaller copy, so more of one is kept. */
const MOST_PICTURE_BYTES = 8 * 1024 * 1024;
const WAV_HEADER_BYTES = 44;

/** Gives the URL at which LocalAI serves a file, if it does. */
export type Locate = () => Promise<string | undefined>;

/**
 * Saves media under a name that says which tool made it, with the extension that its content calls for.
 * If the folder cannot take it, a small file is held in memory and a large one is left at its URL.
 */
export async function saveMedia(
  chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
  maker: string,
  declaredType: string | undefined,
  { outputDir, inlineBinaryLimit }: Settings,
  locate?: Locate,
): Promise<SavedFile> {
  const mayBePicture = declaredType?.startsWith("image/") ?? true;
  const mostKept = Math.max(inlineBinaryLimit, mayBePicture ? MOST_PICTURE_BYTES : 0);
  const kept: Buffer[] = [];
  let size = 0;
  const source = (async function* (): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      // A copy, since a source that reads a file uses one buffer again and again.
      if (size <= mostKept) kept.push(Buffer.from(chunk));
      size += chunk.length;
      yield chunk;
    }
  })();
  // With no `return` to call, a failed write leaves the source open for reading on.
  const leftOpen = { [Symbol.asyncIterator]: () => ({ next: () => source.next() }) };

  try {
    return await writeMedia(leftOpen, maker, declaredType, outputDir);
  } catch (error) {
    if (!(error instanceof Unwritable)) throw error;
    const url = await locate?.();
    // Reads the rest, to learn the size, unless there is no way to deliver the file.
    do {
      if (size > mostKept && !url) throw error;
    } while (!(await source.next()).done);
    const bytes = Buffer.concat(kept);
    const { mimeType, extension } = await identify(bytes, declaredType);
    const file = {
      size_bytes: size,
      mime_type: mimeType,
      ...(await sidesOf(bytes, mimeType)),
      not_saved: error.message,
      url,
    };
    if (size > mostKept) return file;
    if (extension === "wav") completeWavHeader(bytes, size);
    const held = unguessable();
    hold(held, bytes);
    return { ...file, held };
  }
}

async function writeMedia(
  content: Content,
  maker: string,
  declaredType: string | undefined,
  outputDir: string,
): Promise<SavedFile> {
  const facts = { size_bytes: 0, mime_type: UNKNOWN_TYPE };
  const name = await writeAtomically(outputDir, content, async (draft: string): Promise<string> => {
    facts.size_bytes = (await stat(draft)).size;
    const { mimeType, extension } = await identify(draft, declaredType);
    facts.mime_type = mimeType;
    if (extension === "wav") await completeWavFile(draft, facts.size_bytes);
    return `${maker}-${unguessable()}.${extension}`;
  });
  const path = join(outputDir, name);
  return { ...facts, ...(await sidesOf(path, facts.mime_type)), saved_path: path, uri: OUTPUT_URI + name };
}

async function sidesOf(pathOrBytes: string | Buffer, mimeType: string): Promise<Size | undefined> {
  return mimeType.startsWith("image/") ? sizeOfPicture(pathOrBytes) : undefined;
}

async function completeWavFile(path: string, size: number): Promise<void> {
  const file = await open(path, "r+");
  try {
    const { buffer: header, bytesRead } = await file.read(Buffer.alloc(WAV_HEADER_BYTES), { position: 0 });
    completeWavHeader(header, size);
    await file.write(header, 0, bytesRead, 0);
  } finally {
    await file.close();
  }
}

/** Gives a streamed WAV the sizes that its writer could not know. Without them, players show no length. */
function completeWavHeader(header: Buffer, size: number): void {
  const dataSize = size - WAV_HEADER_BYTES;
  if (dataSize < 0 || header.toString("latin1", 36, 40) !== "data" || header.readUInt32LE(40) <= dataSize)
    return;
  header.writeUInt32LE(size - 8, 4);
  header.writeUInt32LE(dataSize, 40);
}
