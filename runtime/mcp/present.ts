import { readFile, rm } from "node:fs/promises";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import type { Outcome, SavedFile } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { heldBytes } from "../files/held.js";
import { kindOfResult } from "../files/results.js";

/** What model providers accept in a block. Anything else can fail the whole conversation. */
const INLINE_TYPE = /^image\/(png|jpeg|gif|webp)$|^audio\/(?!pcm)/;
const LEAST_ROOM_FOR_PREVIEW = 100_000;

/** An outcome as MCP content: text that stands alone, then the media that fits inline. */
export async function present(given: Outcome, settings: Settings): Promise<CallToolResult> {
  const outcome = given.mime_type || given.files ? structuredClone(given) : given;
  const files: Partial<SavedFile>[] = [outcome, ...(outcome.more_files ?? []), ...(outcome.files ?? [])];
  const blocks: ContentBlock[] = [];
  let room = settings.inlineBinaryLimit;
  for (const file of files) {
    const inline = await inlineForm(file, room).catch(() => undefined);
    file.held = undefined;
    if (!inline || inline.bytes.length > room) {
      // A mounted tool has run by now, so the loss of its file must not look like a call to repeat.
      if (file.not_saved && !file.url && !outcome.files) {
        Object.assign(outcome, {
          ok: false,
          error: `A file is lost: it could not be sent inline. ${file.not_saved}`,
        });
      }
      continue;
    }
    const { bytes, mimeType, whole } = inline;
    room -= bytes.length;
    blocks.push({
      type: mimeType.startsWith("image/") ? "image" : "audio",
      mimeType,
      data: bytes.toString("base64"),
    });
    // The file of a pending call is always kept, since its result may be asked for again.
    if (settings.saveBinary || outcome.result_id || !whole || !file.saved_path) continue;
    await rm(file.saved_path);
    Object.assign(file, { saved_path: undefined, uri: undefined });
  }
  const content: ContentBlock[] = [
    { type: "text", text: JSON.stringify(outcome) },
    ...blocks,
    ...linksIn(outcome),
  ];
  return outcome.ok === false ? { content, isError: true } : { content };
}

/** The file itself if it fits, or else a smaller copy of a picture, so that the model can still see it. */
async function inlineForm(
  { mime_type: mimeType = "", size_bytes: size = 0, saved_path: path, held }: Partial<SavedFile>,
  room: number,
): Promise<{ bytes: Buffer; mimeType: string; whole: boolean } | undefined> {
  const canShrink = room >= LEAST_ROOM_FOR_PREVIEW && /^image\/(png|jpeg)$/.test(mimeType);
  if (!INLINE_TYPE.test(mimeType) || (size > room && !canShrink)) return undefined;
  const bytes = path ? await readFile(path) : heldBytes(held);
  if (!bytes) return undefined;
  if (size <= room) return { bytes, mimeType, whole: true };
  const { previewOf } = await import("../files/preview.js");
  return { bytes: previewOf(bytes, mimeType), mimeType: "image/jpeg", whole: false };
}

/** A mounted tool's links. Shortening an answer may have cut them, so they are then left to `get_result`. */
function linksIn({ links, result_id: id = "" }: Outcome): ContentBlock[] {
  if (!links || kindOfResult(id) === "data") return [];
  return links.map((link) => ({ type: "resource_link", ...link }));
}
