import { isObject, type JsonObject, parseJson, valuesAt } from "../core/json.js";
import { Failure, failed, type Outcome } from "../core/outcome.js";
import type { Call } from "../core/tool.js";
import { generatedPath } from "../files/generated.js";
import { type SavedFile, saveMedia } from "../files/save-media.js";
import type { Answer } from "../localai/client.js";
import { refusal } from "../localai/errors.js";
import { send } from "./door.js";

/**
 * Saves the media that an answer only points to or holds as base64. The first file is described at the
 * top of the result and any others under `more_files`.
 */
export async function collectMedia(
  outcome: Outcome,
  answer: Answer,
  maker: string,
  call: Call,
): Promise<Outcome> {
  const { data, ...rest } = outcome;
  const stems = parseJson(String(answer.headers["x-audio-stems"]));
  const items = [...valuesAt(data, "data"), ...[stems].flat()].filter(isObject);
  if (items.length === 0 && !outcome.uri) {
    throw new Failure("LocalAI reported success but made no file. get_backend_logs may say why.", { data });
  }

  // One file that cannot be fetched must not cost the caller the others.
  const settled = await Promise.allSettled(items.map((item) => saveItem(item, maker, call)));
  const files = settled.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
  const lost = settled.find((one) => one.status === "rejected");
  const first = outcome.uri ? {} : files.shift();
  return {
    ...rest,
    ...(lost && failed(lost.reason)),
    ...first,
    ...(files.length > 0 && { more_files: files }),
  };
}

async function saveItem({ url, b64_json, name }: JsonObject, maker: string, call: Call): Promise<SavedFile> {
  if (typeof b64_json === "string" && b64_json) {
    return saveMedia([Buffer.from(b64_json, "base64")], maker, undefined, call.settings);
  }
  const path = generatedPath(String(url));
  if (!path) throw new Failure(`LocalAI reported success but named no generated file (${url ?? "no URL"}).`);
  const answer = await send({ method: "GET", path, repeatable: true }, call);
  if (answer.status !== 200 || answer.mimeType === "text/html") {
    const notFound = `LocalAI made ${path} but does not serve it. The file is in its generated-content folder.`;
    const { message, details } = refusal(answer, await answer.text(), { notFound }, call.settings);
    throw new Failure(message, { ...details, ...(answer.status === 404 && { unserved_file: path }) });
  }
  const saved = await saveMedia(answer.chunks(), maker, answer.mimeType, call.settings);
  return { ...(typeof name === "string" && { name }), ...saved };
}
