import { readFile, rm } from "node:fs/promises";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import type { SavedFile } from "../files/save-media.js";
import type { Outcome } from "../outcome.js";
import type { Settings } from "../settings.js";

/** What model providers accept in a block. Anything else can fail the whole conversation. */
const INLINE_TYPE = /^image\/(png|jpeg|gif|webp)$|^audio\/(?!pcm)/;

/** An outcome as MCP content: text that stands alone, then the media that fits inline. */
export async function present(given: Outcome, settings: Settings): Promise<CallToolResult> {
  const outcome = given.mime_type ? structuredClone(given) : given;
  const files = outcome.mime_type ? ([outcome, outcome.more_files ?? []].flat() as Partial<SavedFile>[]) : [];
  const blocks: ContentBlock[] = [];
  let room = settings.inlineBinaryLimit;
  for (const file of files) {
    const { mime_type: mimeType = "", size_bytes: size = 0, saved_path: path } = file;
    if (!path || !INLINE_TYPE.test(mimeType) || size > room) continue;
    const data = await readFile(path, "base64").catch(() => undefined);
    if (!data) continue;
    room -= size;
    blocks.push({ type: mimeType.startsWith("image/") ? "image" : "audio", mimeType, data });
    // A deferred result may be asked for again.
    if (settings.saveBinary || outcome.result_id) continue;
    await rm(path);
    Object.assign(file, { saved_path: undefined, uri: undefined });
  }
  const content: ContentBlock[] = [{ type: "text", text: JSON.stringify(outcome) }, ...blocks];
  return outcome.ok === false ? { content, isError: true } : { content };
}
