import { readFile, rm } from "node:fs/promises";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import { messageOf, type Outcome, type SavedFile } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { heldBytes } from "../files/held.js";
import { OUTPUT_URI } from "../files/outputs.js";
import { sizeOfPicture } from "../files/pictures.js";
import { type Inline, previewOf } from "../files/preview.js";
import { kindOfResult } from "../files/results.js";

/** Raw samples have no header to say how they are played. */
const PLAYABLE = /^audio\/(?!pcm)/;

/** An outcome as MCP content: text that stands alone, then the media that fits inline. */
export async function present(given: Outcome, settings: Settings): Promise<CallToolResult> {
  const outcome = given.mime_type || given.more_files || given.files ? structuredClone(given) : given;
  const files: Partial<SavedFile>[] = [outcome, ...(outcome.more_files ?? []), ...(outcome.files ?? [])];
  const blocks: ContentBlock[] = [];
  let room = settings.inlineBinaryLimit;
  const notes = new Set<string>();
  let waiting = files.filter(isPicture).length;
  for (const file of files) {
    const inline = await inlineForm(file, room, waiting).catch((error: unknown) => {
      if (isPicture(file)) notes.add(`Not shown: ${messageOf(error)}.`);
      return undefined;
    });
    if (isPicture(file)) waiting--;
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
    const { bytes, mimeType, copy } = inline;
    if (copy) notes.add(`Shown as ${copy}.`);
    room -= bytes.length;
    blocks.push({
      type: mimeType.startsWith("image/") ? "image" : "audio",
      mimeType,
      data: bytes.toString("base64"),
    });
    // The file of a pending call is always kept, since its result may be asked for again.
    if (settings.saveBinary || outcome.result_id || copy) continue;
    // Any other URI is that of one of the user's own files.
    if (!file.saved_path || !file.uri?.startsWith(OUTPUT_URI)) continue;
    await rm(file.saved_path);
    Object.assign(file, { saved_path: undefined, uri: undefined });
  }
  if (notes.size > 0) outcome.note = [outcome.note ?? [], ...notes].flat().join(" ");
  const content: ContentBlock[] = [
    { type: "text", text: JSON.stringify(outcome) },
    ...blocks,
    ...linksIn(outcome),
  ];
  return outcome.ok === false ? { content, isError: true } : { content };
}

function isPicture({ mime_type: mimeType = "" }: Partial<SavedFile>): boolean {
  return mimeType.startsWith("image/");
}

/** The content of a file's block, if it can have one. One of the user's own pictures gains its size on the way. */
async function inlineForm(
  file: Partial<SavedFile>,
  room: number,
  waiting: number,
): Promise<Inline | undefined> {
  const { mime_type: mimeType = "", size_bytes: size = 0, saved_path: path, held } = file;
  const source = path ?? heldBytes(held);
  if (!source) return undefined;
  if (isPicture(file)) {
    if (file.uri?.startsWith("file:")) Object.assign(file, await sizeOfPicture(source));
    return previewOf(source, { size, room, waiting });
  }
  if (!PLAYABLE.test(mimeType) || size > room) return undefined;
  return { bytes: typeof source === "string" ? await readFile(source) : source, mimeType };
}

/** A mounted tool's links. Shortening an answer may have cut them, so they are then left to `get_result`. */
function linksIn({ links, result_id: id = "" }: Outcome): ContentBlock[] {
  if (!links || kindOfResult(id) === "data") return [];
  return links.map((link) => ({ type: "resource_link", ...link }));
}
