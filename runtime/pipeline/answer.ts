import { parseJson } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { Failure, type Outcome, type SavedFile } from "../core/outcome.js";
import type { Download } from "../files/download.js";
import { type Locate, saveMedia } from "../files/save-media.js";
import type { Answer } from "../localai/client.js";
import { foldStream } from "../localai/event-stream.js";
import { type ErrorFacts, refusal } from "./refusal.js";
import type { Call } from "./services.js";

export interface AnswerFacts extends ErrorFacts, Pick<Operation, "stream" | "answersJson"> {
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

  const text = await answer.text();
  if (mimeType === "text/html") {
    const loginPage = `${call.settings.baseUrl} answered with a web page. Check that LOCALAI_BASE_URL is LocalAI itself, not a login page.`;
    throw new Failure(facts.ifPage ?? loginPage, { status_code: status });
  }
  if (status === 204 || (text === "" && !mimeType.startsWith("text/") && !facts.answersJson)) return success;
  if (!mimeType.endsWith("json") && !facts.answersJson) return { ...success, text };
  const data = parseJson(text);
  if (data !== undefined) return { ...success, data };
  throw new Failure("LocalAI's answer is cut off or not valid JSON. Check LOCALAI_BASE_URL.", {
    next: "Check server_health.",
    status_code: status,
  });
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
