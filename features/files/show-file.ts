import { pathToFileURL } from "node:url";
import type { Context } from "../../runtime/core/feature.js";
import { inField, type Outcome } from "../../runtime/core/outcome.js";
import { kindOf } from "../../runtime/files/media-type.js";
import { textOf } from "../documents/read.js";
import { stillOf } from "../speech/convert.js";
import { extentOf } from "./describe.js";

/** Media comes as a saved file, which becomes blocks and feeds the view. Anything else comes as its text. */
export async function show(
  { path: reference, at }: { path: string; at?: number },
  context: Context,
): Promise<Outcome> {
  const file = await context.findFile("path", reference, at === undefined ? "any" : "video");
  const media = at === undefined ? file : await stillOf(file, context, at);
  const { path, mimeType, size } = media;
  const kind = kindOf(mimeType);
  const onDisk = media.isLasting && path && { saved_path: path, mime_type: mimeType, size_bytes: size };
  if (!kind) return { ok: true, ...onDisk, text: await inField("path", textOf(media, context)) };
  if (!onDisk) return { ok: true, ...(await context.saveFile(media.chunks(), mimeType)) };
  return { ok: true, ...onDisk, uri: pathToFileURL(path).href, ...(await extentOf(path, kind)) };
}
