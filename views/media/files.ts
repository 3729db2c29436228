import type { SavedFile } from "../../runtime/core/outcome.js";
import { app } from "../shared/host.js";
import type { Result } from "../shared/result.js";

/** A multiple of three, so that pieces join as base64, and small enough for hosts that cap a message at 1 MB. */
const PIECE_BYTES = 720_000;
const READERS = 4;

export interface MediaFile extends SavedFile {
  base64?: string;
}

/** The media files that a result names, with the bytes of those that came in a block. */
export function filesIn({ outcome, blocks }: Result): MediaFile[] {
  const named = [outcome, outcome.more_files ?? []].flat() as MediaFile[];
  const inline = blocks.filter((block) => block.type === "image" || block.type === "audio");
  return named
    .filter((file) => /^(image|audio|video|model)\//.test(file.mime_type))
    .map((file) => {
      // Blocks come in the order of the files, leaving out those that were too large.
      const [next] = inline;
      const isNext = next?.mimeType === file.mime_type && next.data.length === base64Length(file);
      return { ...file, base64: isNext ? inline.shift()?.data : undefined };
    });
}

/** Reads a file over MCP, a few pieces at a time. */
export async function readBase64(file: MediaFile, onProgress: (fraction: number) => void): Promise<string> {
  if (file.base64) return file.base64;
  if (!file.uri) throw new Error(whyUnreadable(file));
  const pieces = Array.from({ length: Math.ceil(file.size_bytes / PIECE_BYTES) }, () => "");
  const unread = [...pieces.keys()];
  let read = 0;
  const reader = async (): Promise<void> => {
    for (let index = unread.shift(); index !== undefined; index = unread.shift()) {
      const uri = `${file.uri}?offset=${index * PIECE_BYTES}&length=${PIECE_BYTES}`;
      const [content] = (await app.readServerResource({ uri })).contents;
      pieces[index] = content && "blob" in content ? content.blob : "";
      onProgress(++read / pieces.length);
    }
  };
  // Emptying the queue stops the other readers when one fails.
  await Promise.all(Array.from({ length: READERS }, reader)).finally(() => unread.splice(0));
  const base64 = pieces.join("");
  if (base64.length !== base64Length(file)) throw new Error("The file has changed since it was made.");
  file.base64 = base64;
  return base64;
}

/** A file has no `uri` if the output folder could not take it, or if it went inline and saving is off. */
function whyUnreadable({ not_saved: cause, url }: MediaFile): string {
  if (!cause) return "This chat gave the view no copy, and the server kept none (LOCALAI_MCP_SAVE_BINARY).";
  return url ? `${cause} LocalAI serves the file at ${url}` : cause;
}

function base64Length({ size_bytes }: MediaFile): number {
  return Math.ceil(size_bytes / 3) * 4;
}

/** Hosts allow `data:` media by default, and neither `blob:` nor the network. */
export function dataUrl(mimeType: string, base64: string): string {
  return `data:${mimeType};base64,${base64}`;
}

export function decodeBase64(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes.buffer;
}
