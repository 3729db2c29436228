// The result of a call. As compact JSON it is the first block of the tool result. The views use these
// types too, so this file must not need Node.

import { isObject } from "./json.js";

export type Outcome<Data = unknown> = Done<Data> | Failed<Data> | Pending<Data>;

export interface Done<Data = unknown> extends Contents<Data> {
  ok: true;
}

export interface Failed<Data = unknown> extends Contents<Data> {
  ok: false;
  /** The cause, and any setting that would mend it, in words that a person can be shown. */
  error: string;
  /** Advice for the model, such as the tool to call now. */
  next?: string;
  /** Whatever else LocalAI sent with its error. */
  details?: Record<string, unknown>;
  needs_confirmation?: { tool: string; would: string; arguments: Record<string, unknown> };
  validation_errors?: string[];
  input_schema?: object;
  /** The path of a file that LocalAI reported and then did not serve. */
  unserved_file?: string;
  /** Set on a call that was cancelled or cut short: true only if nothing that it sent can change anything. */
  stopped?: boolean;
}

/** Work that is still going on. `next` tells the model how to learn its end. */
export type Pending<Data = unknown> = PendingCall<Data> | RunningJob<Data> | HandedOnJob<Data>;

interface Unfinished<Data> extends Contents<Data> {
  ok?: undefined;
  pending: true;
  next: string;
}

/** A call that outlasted its wait. `get_result` gives its outcome. */
export interface PendingCall<Data = unknown> extends Unfinished<Data> {
  result_id: string;
  state?: undefined;
}

export interface RunningJob<Data = unknown> extends Unfinished<Data> {
  job_id: string;
  state: "running";
}

/** A job that a cluster passed to another machine. Its record never changes again, so polling is useless. */
export interface HandedOnJob<Data = unknown> extends Unfinished<Data> {
  job_id: string;
  state: "handed-on";
}

export type JobState = "running" | "handed-on" | "completed" | "incomplete" | "failed" | "cancelled";

export interface SavedFile {
  /** What one stem of a separated recording is called. */
  name?: string;
  size_bytes: number;
  mime_type: string;
  /** Of a picture, in pixels. */
  width?: number;
  height?: number;
  /** Of one of several pictures, each of which has its own. */
  seed?: number;
  /** Both are absent if the output folder could not take the file, or if it came inline and saving is off. */
  saved_path?: string;
  uri?: string;
  /** Why the output folder could not take it. */
  not_saved?: string;
  /** Where LocalAI serves a file that was not saved. */
  url?: string;
  /** The key under which this process holds the bytes of a file that was not saved. Callers never see it. */
  held?: string;
}

/** What any outcome may carry. Even a failure keeps whatever had arrived. */
interface Contents<Data> extends Partial<SavedFile> {
  status_code?: number;
  elapsed_ms?: number;
  /** The model that generated this, and the seed that would make it again. */
  model?: string;
  seed?: number;
  data?: Data;
  text?: string;
  note?: string;
  /** There was nothing to do, since LocalAI has this very file already. */
  unchanged?: true;
  /** Events of a stream that had no place in `data`. */
  events?: unknown[];
  total?: number;
  next_offset?: number;
  more_files?: SavedFile[];
  /** What a mounted server's tool returned besides text. */
  files?: Partial<SavedFile>[];
  links?: { uri: string; name: string; description?: string; mimeType?: string }[];
  result_id?: string;
  /** Where a shortened answer is saved whole, if `saved_path` is that of another file. */
  data_path?: string;
  job_id?: string;
  state?: JobState;
}

/** Throw one to end a call. The message becomes the outcome's `error`, and the fields join it. */
export class Failure extends Error {
  readonly fields: Omit<Failed, "ok" | "error">;

  constructor(cause: string, fields: Failure["fields"] = {}) {
    super(cause);
    this.fields = fields;
  }
}

/** The reason on a call's signal when the caller gives up, as opposed to the server shutting down. */
export class Cancelled extends Error {
  constructor() {
    super("The call was cancelled.");
  }
}

/** Advice for a call whose end we did not see. */
export const BEFORE_REPEATING = "If it changes anything, see whether it took effect before calling again.";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function clip(text: string, characters: number): string {
  return text.length > characters ? `${text.slice(0, characters).replace(/\p{Cs}$/u, "")}…` : text;
}

/** LocalAI's own words from any of its error shapes. */
export function errorTextOf(body: unknown): string {
  if (!isObject(body)) return typeof body === "string" ? body.trim() : "";
  return errorTextOf(body.error) || errorTextOf(body.message);
}

export function failed(error: unknown): Failed {
  // Arguments have a depth limit of their own, so only an answer can exhaust the stack.
  if (error instanceof RangeError && error.message.includes("call stack")) {
    return { ok: false, error: "The answer is nested too deeply to read." };
  }
  return { ok: false, error: messageOf(error), ...(error instanceof Failure && error.fields) };
}

/** Adds to an outcome's note, saying nothing twice. A failure is left alone, since its error says enough. */
export function withNotes<Result extends Outcome>(
  outcome: Result,
  ...notes: (string | false | undefined)[]
): Result {
  const note = [...new Set([outcome.note, ...notes])].filter(Boolean).join(" ");
  return note && outcome.ok !== false ? { ...outcome, note } : outcome;
}

/** Puts the argument's name in front of whatever goes wrong with its file. */
export function inField<Value>(field: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    const { error: cause, next } = failed(error);
    throw new Failure(`${field}: ${cause.replace(/\.$/, "")}. Nothing was sent.`, { next });
  });
}

/** A `catch` handler for a look-up whose route LocalAI may have switched off. */
export function nullIfNotFound(error: unknown): null {
  if (error instanceof Failure && error.fields.status_code === 404) return null;
  throw error;
}
