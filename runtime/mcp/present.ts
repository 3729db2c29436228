import { readFile, rm } from "node:fs/promises";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import type { Outcome, SavedFile } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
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
    if (!inline || inline.bytes.length > room) continue;
    const { bytes, mimeType, whole } = inline;
    room -= bytes.length;
    blocks.push({
      type: mimeType.startsWith("image/") ? "image" : "audio",
      mimeType,
      data: bytes.toString("base64"),
    });
    // The file of a pending call is always kept, since its result may be asked for again.
    if (settings.saveBinary || outcome.result_id || !whole) continue;
    await rm(file.saved_path ?? "");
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
  { mime_type: mimeType = "", size_bytes: size = 0, saved_path: path }: Partial<SavedFile>,
  room: number,
): Promise<{ bytes: Buffer; mimeType: string; whole: boolean } | undefined> {
  if (!path || !INLINE_TYPE.test(mimeType)) return undefined;
  if (size <= room) return { bytes: await readFile(path), mimeType, whole: true };
  if (room < LEAST_ROOM_FOR_PREVIEW || !/^image\/(png|jpeg)$/.test(mimeType)) return undefined;
  const { previewOf } = await import("../files/preview.js");
  return { bytes: previewOf(await readFile(path), mimeType), mimeType: "image/jpeg", whole: false };
}

/** A mounted tool's links. Shortening an answer may have cut them, so they are then left to `get_result`. */
function linksIn({ links, result_id: id = "" }: Outcome): ContentBlock[] {
  if (!links || kindOfResult(id) === "data") return [];
  return links.map((link) => ({ type: "resource_link", ...link }));
}
