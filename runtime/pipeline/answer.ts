import { StringDecoder } from "node:string_decoder";
import { JsonReader } from "../core/json-reader.js";
import type { Operation } from "../core/operation.js";
import { Failure, type Outcome, type SavedFile } from "../core/outcome.js";
import type { Download } from "../files/download.js";
import { Base64Filter } from "../files/inline-data.js";
import { type Locate, saveMedia } from "../files/save-media.js";
import type { Answer } from "../localai/client.js";
import { foldStream } from "../localai/event-stream.js";
import { type ErrorFacts, refusal } from "./refusal.js";
import type { Call } from "./services.js";

export interface AnswerFacts extends ErrorFacts, Pick<Operation, "stream" | "answersJson" | "makes"> {
  /** The error for an answer that is a web page, where a login page is not the likely cause. */
  ifPage?: string;
}

/** A file that LocalAI made. */
export interface Made extends Download {
  locate?: Locate;
}

const TEXT_TYPE = /^$|^text\/|json$|yaml$|^application\/(xml|javascript|x-pem-file|x-subrip)$/;

/** Reads an answer by its type: a stream is folded, bytes are saved, and the rest is JSON or text. */
export async function readAnswer(answer: Answer, facts: AnswerFacts, call: Call): Promise<Outcome> {
  const { status, mimeType, locate } = answer;
  if (status >= 300) throw refusal(answer, await answer.text(), facts, call);

  const success = { ok: true, status_code: status } as const;
  if (mimeType === "text/event-stream") {
    const reducer = facts.stream && call.parts.reducers[facts.stream]();
    return { status_code: status, ...(await foldStream(answer.chunks(), call.progress, reducer)) };
  }
  if (!TEXT_TYPE.test(mimeType))
    return { ...success, ...(await saveOutput({ chunks: answer.chunks(), mimeType, locate }, call)) };

  const isJson = mimeType !== "text/html" && (mimeType.endsWith("json") || facts.answersJson);
  const json = new JsonReader();
  let text = "";
  const use = (piece: string): void => {
    if (isJson) json.add(piece);
    // Of JSON only the start is kept, to tell an empty answer.
    if (!isJson || !text) text += piece;
  };
  // The base64 of a file that LocalAI made goes to disk, where `collectMedia` finds it.
  const filter = isJson && facts.makes ? new Base64Filter((file) => call.holdings.own(file)) : undefined;
  await call.holdings.readInTurn(textOf(answer, filter), use, call.signal);
  if (mimeType === "text/html") {
    const loginPage = `${call.settings.baseUrl} answered with a web page. Check that LOCALAI_BASE_URL is LocalAI itself, not a login page.`;
    throw new Failure(facts.ifPage ?? loginPage, { status_code: status });
  }
  if (status === 204 || (text === "" && !mimeType.startsWith("text/") && !facts.answersJson)) return success;
  if (!isJson) return { ...success, text };
  const data = json.end();
  if (data !== undefined) return { ...success, data };
  throw new Failure("LocalAI's answer is cut off or not valid JSON. Check LOCALAI_BASE_URL.", {
    next: "Check server_health.",
    status_code: status,
  });
}

async function* textOf(answer: Answer, filter?: Base64Filter): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  for await (const chunk of answer.chunks())
    yield filter ? filter.pass(decoder.write(chunk)) : decoder.write(chunk);
  yield (filter?.end() ?? "") + decoder.end();
}

/** Saves a file that LocalAI made. An empty one means that its backend failed without saying so. */
export function saveOutput({ chunks, mimeType, locate }: Made, call: Call): Promise<SavedFile> {
  async function* unlessEmpty(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      yield chunk;
    }
    if (size > 0) return;
    throw new Failure("LocalAI reported success but sent an empty file.", {
      next: call.parts.guidance.whenBackendFails,
    });
  }
  return saveMedia(unlessEmpty(), call.toolName, mimeType, call.settings, locate);
}
