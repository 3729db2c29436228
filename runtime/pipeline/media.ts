import { createReadStream } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { isObject, type JsonObject, parseJson, valuesAt } from "../core/json.js";
import { type Done, Failure, failed, type Outcome, type SavedFile } from "../core/outcome.js";
import { inlineFile, withInlineText } from "../files/inline-data.js";
import { saveOutput } from "./answer.js";
import { openGenerated } from "./door.js";
import type { Call } from "./services.js";

/**
 * Saves the media that an answer only points to or holds as base64. The first file is described at the
 * top of the result and any others under `more_files`.
 */
export async function collectMedia(
  outcome: Done,
  headers: IncomingHttpHeaders,
  call: Call,
): Promise<Outcome> {
  const { data, ...rest } = outcome;
  const stems = parseJson(String(headers["x-audio-stems"]));
  const items = [...valuesAt(data, "data"), ...[stems].flat()].filter(isObject);
  if (items.length === 0 && !outcome.mime_type) {
    throw new Failure("LocalAI reported success but made no file.", {
      next: call.parts.guidance.whenBackendFails,
      data,
    });
  }

  // One file that cannot be fetched must not cost the caller the others.
  const settled = await Promise.allSettled(items.map((item) => saveItem(item, call)));
  const files = settled.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
  const lost = settled.find((one) => one.status === "rejected");
  const first = outcome.mime_type ? {} : files.shift();
  const saved = { ...rest, ...first, ...(files.length > 0 && { more_files: files }) };
  return lost ? { ...saved, ...failed(lost.reason) } : saved;
}

async function saveBase64(base64: string, call: Call): Promise<SavedFile> {
  const file = inlineFile(base64);
  if (!file) return saveOutput({ chunks: [Buffer.from(await withInlineText(base64), "base64")] }, call);
  const chunks = createReadStream(file.path);
  // One call may make thousands of files, so each copy goes as soon as it is saved.
  return saveOutput({ chunks }, call).finally(() => {
    chunks.destroy();
    return file.release();
  });
}

async function saveItem({ url, b64_json, name }: JsonObject, call: Call): Promise<SavedFile> {
  if (typeof b64_json === "string" && b64_json) return saveBase64(b64_json, call);
  const file = await openGenerated(String(url), call);
  if (!file) throw new Failure(`LocalAI reported success but named no generated file (${url ?? "no URL"}).`);
  return { ...(typeof name === "string" && { name }), ...(await saveOutput(file, call)) };
}
