import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { StreamReducer } from "../core/feature.js";
import { isObject, parseJson } from "../core/json.js";
import { errorTextOf, failed, type Outcome } from "../core/outcome.js";

/** For a stream of no known format, whose events are returned as they came. */
const KEEPS_EVENTS: StreamReducer = { add: () => false, finished: () => true, answer: () => undefined };

/** Reads server-sent events into one answer. If the stream fails, what had arrived is kept. */
export async function foldStream(
  body: AsyncIterable<Buffer> | Iterable<Buffer>,
  progress: (message: string) => void,
  reducer: StreamReducer = KEEPS_EVENTS,
): Promise<Outcome> {
  const events: unknown[] = [];
  let count = 0;
  let sawDone = false;
  let error: string | undefined;
  let next: string | undefined;

  const onEvent = ({ data }: EventSourceMessage): void => {
    count++;
    sawDone ||= data === "[DONE]";
    if (data === "[DONE]") return;
    const event = parseJson(data) ?? data;
    if (isObject(event) && (event.error || event.type === "error")) {
      error ??= `LocalAI failed in mid-stream: ${errorTextOf(event) || data}`;
    } else if (!isObject(event) || !reducer.add(event)) events.push(event);
  };
  const parser = createParser({ onEvent });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of body) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      progress(`${count} pieces received`);
    }
    if (!reducer.finished(sawDone)) error ??= "LocalAI's stream ended before the answer was complete";
  } catch (cause) {
    const failure = failed(cause);
    error ??= failure.error;
    next = failure.next;
  }
  const received = { data: reducer.answer(), ...(events.length > 0 && { events }) };
  if (!error) return { ok: true, ...received };
  return {
    ok: false,
    error: `${error.replace(/\.$/, "")}. What had arrived is kept here.`,
    next,
    ...received,
  };
}
