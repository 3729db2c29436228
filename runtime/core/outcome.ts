import type { JsonObject } from "./json.js";

/** What a call comes to. As compact JSON it is the first block of the tool result. */
export interface Outcome extends JsonObject {
  /** Absent while the work is `pending`. */
  ok?: boolean;
  status_code?: number;
  data?: unknown;
  text?: string;
  error?: string;
  pending?: true;
}

/** Ends a call. The message gives the cause and the next step; the details join it in the result. */
export class Failure extends Error {
  readonly details: Outcome;

  constructor(message: string, details: Outcome = {}) {
    super(message);
    this.details = details;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function failed(error: unknown): Outcome {
  // Arguments have a depth limit of their own, so only an answer can exhaust the stack.
  if (error instanceof RangeError && error.message.includes("call stack")) {
    return { ok: false, error: "The answer is nested too deeply to read." };
  }
  return { ok: false, error: messageOf(error), ...(error instanceof Failure && error.details) };
}

/** Why a call's signal aborts when its caller gives up, as opposed to the server shutting down. */
export class Cancelled extends Error {
  constructor() {
    super("The call was cancelled.");
  }
}

/** For a call whose end we did not see. */
export const BEFORE_REPEATING = "If it changes anything, see whether it took effect before calling again.";
