import { createParser, type EventSourceMessage } from "eventsource-parser";
import { isObject, parseJson } from "../../core/json.js";
import type { Operation } from "../../core/operation.js";
import { messageOf, type Outcome } from "../../core/outcome.js";
import type { Call } from "../../core/tool.js";
import { wordsOf } from "../errors.js";
import { foldChat, foldCompletion } from "./choices.js";
import { foldMessages } from "./messages.js";
import type { Folder } from "./reducer.js";
import { foldResponses } from "./responses.js";
import { foldTranscription } from "./transcription.js";

const FOLDERS: Record<NonNullable<Operation["stream"]>, () => Folder> = {
  chat: foldChat,
  completion: foldCompletion,
  messages: foldMessages,
  responses: foldResponses,
  transcription: foldTranscription,
};

const KEEPS_EVENTS: Folder = { add: () => false, finished: () => true, answer: () => undefined };

/** Reads server-sent events into one answer. If the stream fails, what had arrived is kept. */
export async function foldStream(
  body: AsyncIterable<Buffer> | Iterable<Buffer>,
  kind: Operation["stream"],
  { progress }: Pick<Call, "progress">,
): Promise<Outcome> {
  const folder = kind ? FOLDERS[kind]() : KEEPS_EVENTS;
  const events: unknown[] = [];
  let count = 0;
  let sawDone = false;
  let error: string | undefined;

  const onEvent = ({ data }: EventSourceMessage): void => {
    count++;
    sawDone ||= data === "[DONE]";
    if (data === "[DONE]") return;
    const event = parseJson(data) ?? data;
    if (isObject(event) && (event.error || event.type === "error")) {
      error ??= `LocalAI failed in mid-stream: ${wordsOf(event) || data}`;
    } else if (!isObject(event) || !folder.add(event)) events.push(event);
  };
  const parser = createParser({ onEvent });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of body) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      progress(`${count} pieces received`);
    }
    if (!folder.finished(sawDone)) error ??= "LocalAI's stream ended before the answer was complete";
  } catch (cause) {
    error ??= messageOf(cause);
  }
  return {
    ...(error && { ok: false, error: `${error.replace(/\.$/, "")}. What had arrived is kept here.` }),
    data: folder.answer(),
    ...(events.length > 0 && { events }),
  };
}
