import { isObject, type JsonObject, parseJson } from "../../runtime/core/json.js";
import type { Operation } from "../../runtime/core/operation.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import type { Call } from "../../runtime/core/tool.js";
import { saveMedia } from "../../runtime/files/save-media.js";
import { wordsOf } from "../../runtime/localai/errors.js";
import { buildRequest } from "../../runtime/localai/request.js";
import { type Ending, exchange } from "../../runtime/localai/websocket.js";
import { SHAPES } from "../monitoring/metrics.js";

const TIMEOUT_SECONDS = 10;
const PAST_LINES = 50;

interface Bounds {
  max_messages?: number;
  timeout_seconds?: number;
}

interface AudioInput extends Bounds {
  session?: JsonObject;
  frames_base64?: string[];
}

/** Runs a WebSocket operation as one bounded exchange. */
export function converse(operation: Operation, input: JsonObject, call: Call): Promise<Outcome> {
  const { path } = buildRequest(operation, input);
  return (operation.socket === "log-tail" ? tailLog : transformAudio)(path, input, operation, call);
}

async function tailLog(path: string, bounds: Bounds, operation: Operation, call: Call): Promise<Outcome> {
  const { max_messages: most = 50, timeout_seconds: timeoutSeconds = TIMEOUT_SECONDS } = bounds;
  const messages: unknown[] = [];
  const receive = (message: string | Buffer): boolean =>
    messages.push(withRecentLines(parseJson(String(message)) ?? String(message))) >= most;
  const ending = await exchange(
    { path, frames: [], timeoutSeconds, receive },
    operation,
    await call.client(),
    call.signal,
  );
  return SHAPES["plain-text"](report(messages, ending));
}

async function transformAudio(
  path: string,
  input: AudioInput,
  operation: Operation,
  call: Call,
): Promise<Outcome> {
  const { session, max_messages: most = 100, timeout_seconds: timeoutSeconds = TIMEOUT_SECONDS } = input;
  const audio = (input.frames_base64 ?? []).map(decodeFrame);
  const frames = [
    JSON.stringify({ ...session, type: "session.update" }),
    ...audio,
    JSON.stringify({ type: "session.close" }),
  ];
  // Stereo goes in and mono comes out, so half the bytes is the whole answer.
  let owed = audio.reduce((sum, frame) => sum + frame.length, 0) / 2;
  const messages: unknown[] = [];
  const processed: Buffer[] = [];
  const receive = (message: string | Buffer): boolean => {
    if (typeof message === "string") messages.push(parseJson(message) ?? message);
    else {
      processed.push(message);
      messages.push({ type: "audio", size_bytes: message.length });
      owed -= message.length;
    }
    return owed <= 0 || messages.length >= most || isError(messages.at(-1));
  };
  const outcome = report(
    messages,
    await exchange({ path, frames, timeoutSeconds, receive }, operation, await call.client(), call.signal),
  );
  if (processed.length === 0) return outcome;
  const note = owed > 0 && {
    note: `${owed} bytes had not come back. Raise max_messages or timeout_seconds.`,
  };
  return { ...outcome, ...note, ...(await saveMedia(processed, operation.name, "audio/pcm", call.settings)) };
}

/** The first message holds the whole past log. */
function withRecentLines(message: unknown): unknown {
  if (!isObject(message) || !Array.isArray(message.lines) || message.lines.length <= PAST_LINES)
    return message;
  return {
    ...message,
    earlier_lines_left_out: message.lines.length - PAST_LINES,
    lines: message.lines.slice(-PAST_LINES),
  };
}

function decodeFrame(frame: string, index: number): Buffer {
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(frame)) throw new Failure(`frames_base64.${index} is not base64.`);
  return Buffer.from(frame, "base64");
}

function isError(message: unknown): boolean {
  return isObject(message) && message.type === "error";
}

function report(messages: unknown[], ending: Ending): Outcome {
  const summary = { message_count: messages.length, ended_by: ending, messages };
  const refused = messages.find(isError);
  if (refused)
    return { ok: false, status_code: 101, error: `LocalAI reported: ${wordsOf(refused)}`, ...summary };
  if (ending === "broken")
    return { ok: false, error: "The socket broke off. Check server_health.", ...summary };
  return { ok: true, ...summary };
}
