import { parseJson } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { Failure, type Outcome } from "../core/outcome.js";
import type { Call } from "../core/tool.js";
import type { Answer } from "../localai/client.js";
import { type ErrorFacts, refusal } from "../localai/errors.js";
import { foldStream } from "../localai/streams/fold.js";

export type AnswerFacts = ErrorFacts &
  Pick<Operation, "name" | "stream" | "answersJson"> & {
    /** What to say of a web page, where the usual cause, a login page, is not the likely one. */
    ifPage?: string;
  };

const TEXT_TYPE = /^$|^text\/|json$|yaml$|^application\/(xml|javascript|x-pem-file|x-subrip)$/;

/** Reads an answer by its type: a stream is folded, bytes are saved, and the rest is JSON or text. */
export async function readAnswer(answer: Answer, facts: AnswerFacts, call: Call): Promise<Outcome> {
  const { status, mimeType } = answer;
  if (status >= 300) throw refusal(answer, await answer.text(), facts, call.settings);

  const success = { ok: true, status_code: status };
  if (mimeType === "text/event-stream")
    return { ...success, ...(await foldStream(answer.chunks(), facts.stream, call)) };
  if (!TEXT_TYPE.test(mimeType)) {
    const { saveMedia } = await import("../files/save-media.js");
    return { ...success, ...(await saveMedia(answer.chunks(), facts.name, mimeType, call.settings)) };
  }

  const text = await answer.text();
  if (mimeType === "text/html") {
    throw new Failure(
      facts.ifPage ??
        `${call.settings.baseUrl} answered with a web page. Check that LOCALAI_BASE_URL is LocalAI itself, not a login page.`,
      { status_code: status },
    );
  }
  if (status === 204 || (text === "" && !mimeType.startsWith("text/") && !facts.answersJson)) return success;
  if (!mimeType.endsWith("json") && !facts.answersJson) return { ...success, text };
  const data = parseJson(text);
  if (data === undefined) {
    throw new Failure(
      "LocalAI's answer is cut off or not valid JSON. Check server_health and LOCALAI_BASE_URL.",
      {
        status_code: status,
      },
    );
  }
  return { ...success, data };
}
