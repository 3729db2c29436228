import { getBackendTrace } from "../../generated/operations/get_backend_trace.js";
import { getRequestTrace } from "../../generated/operations/get_request_trace.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { isObject, mapValues } from "../../runtime/core/json.js";
import { type Outcome, withNotes } from "../../runtime/core/outcome.js";

import { decodedBody } from "../../runtime/policy/trace-bodies.js";

/** A whole value, or the data of a URI. Masking comes later, and must still find a token in one piece. */
const LONG_BASE64 = /(?<=^|[",])[A-Za-z0-9+/]{400}[A-Za-z0-9+/]*=*/g;

/** A trace holds the sound or picture that was sent or made, as base64 that tells a model nothing. */
export const dropMediaFromTraces: Hook[] = [
  hook(getBackendTrace, async (input, next) => (input.full ? next(input) : lighten(await next(input)))),
  hook(getRequestTrace, async (input, next) => (input.full ? next(input) : lighten(await next(input)))),
];

function lighten(outcome: Outcome): Outcome {
  let dropped = false;
  const drop = (base64: string): string => {
    dropped = true;
    return `[${base64.length} characters of base64]`;
  };
  const visit = (value: unknown, key = ""): unknown => {
    if (Array.isArray(value)) return value.map((item) => visit(item));
    if (isObject(value)) return mapValues(value, visit);
    if (typeof value !== "string") return value;
    // LocalAI gives a whole body as base64, and a JSON body may have a file inside.
    const text = key === "body" ? decodedBody(value) : value;
    return text.replace(LONG_BASE64, drop);
  };
  const data = visit(outcome.data);
  return withNotes({ ...outcome, data }, dropped && "full: true gives the base64 too.");
}
