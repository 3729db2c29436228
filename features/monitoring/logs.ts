import { stripVTControlCharacters } from "node:util";
import { getBackendLogs } from "../../generated/operations/get_backend_logs.js";
import { streamBackendLogs } from "../../generated/operations/stream_backend_logs.js";
import { hook } from "../../runtime/core/feature.js";
import { isObject, mapValues } from "../../runtime/core/json.js";

const PAST_LINES = 50;

export const stripLogColours = hook(getBackendLogs, async (input, next) => {
  const outcome = await next(input);
  return { ...outcome, data: withoutColours(outcome.data) };
});

export const tailLogOverSocket = hook(streamBackendLogs, async (input, _next, context) => {
  const { max_messages: mostMessages = 50, timeout_seconds: timeoutSeconds } = input;
  const outcome = await context.openSocket(streamBackendLogs, input, { mostMessages, timeoutSeconds });
  return { ...outcome, messages: outcome.messages.map(withRecentLines).map(withoutColours) };
});

/** The socket's first message holds the whole past log. */
function withRecentLines(message: unknown): unknown {
  if (!isObject(message) || !Array.isArray(message.lines) || message.lines.length <= PAST_LINES)
    return message;
  return {
    ...message,
    earlier_lines_left_out: message.lines.length - PAST_LINES,
    lines: message.lines.slice(-PAST_LINES),
  };
}

/** Backends log with terminal colours, which cost more tokens than the words. */
function withoutColours(value: unknown): unknown {
  if (typeof value === "string") return stripVTControlCharacters(value);
  if (Array.isArray(value)) return value.map(withoutColours);
  return isObject(value) ? mapValues(value, withoutColours) : value;
}
