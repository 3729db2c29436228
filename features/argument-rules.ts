// LocalAI answers 200 whether or not it used an argument. These make the hooks that keep an argument from
// being dropped, or else say that it was. They take rules, which text and speech each list for themselves.

import { type Context, type Hook, hook } from "../runtime/core/feature.js";
import { isObject, type JsonObject, valuesAt } from "../runtime/core/json.js";
import type { Operation } from "../runtime/core/operation.js";
import { withNotes } from "../runtime/core/outcome.js";
import { configOf } from "./models/installed.js";

/** Arguments that some backends never read. A backend that no rule names is given the benefit of the doubt. */
export interface BackendRule {
  names: string[];
  ignoredBy: string[];
  /** What does work, as a sentence. */
  instead: string;
}

export function noteIgnoredByBackend(operations: Operation[], rules: BackendRule[]): Hook[] {
  return operations.map((operation) =>
    hook(operation, async (input, next, context) => {
      const outcome = await next(input);
      const given = argumentsOf(input);
      const used = (rule: BackendRule): string[] =>
        rule.names.filter((name) => valuesAt(given, name).some(Boolean));
      const atRisk = rules.filter((rule) => used(rule).length > 0);
      if (!outcome.ok || atRisk.length === 0) return outcome;

      const backend = await backendOf(operation, given, context);
      const notes = atRisk
        .filter(({ ignoredBy }) => ignoredBy.includes(backend))
        .map((rule) => `The ${backend} backend ignored ${used(rule).join(", ")}. ${rule.instead}`);
      return withNotes(outcome, ...notes);
    }),
  );
}

/** The backend that serves a request, or "" if that cannot be learnt. */
export async function backendOf({ makes }: Operation, given: JsonObject, context: Context): Promise<string> {
  const configured = (await configOf(given.model ?? given.model_id, context))?.backend;
  // For speech the config's backend wins over the request's. Elsewhere it is the other way round.
  return String((makes === "audio" ? configured || given.backend : given.backend || configured) ?? "");
}

/**
 * `stream` only adds progress, so it gives way to an argument that LocalAI's stream would drop.
 * `lostInStream` names those in a request, with false for any that is not there.
 */
export function streamUnlessLossy<Request extends JsonObject>(
  operation: Operation<Request>,
  lostInStream: (input: Request) => (string | false | undefined)[],
): Hook {
  return hook(operation, async (input, next) => {
    const dropped = argumentsOf(input).stream ? lostInStream(input).filter(Boolean) : [];
    if (dropped.length === 0) return next(input);
    const whole = isObject(input.request)
      ? { request: { ...input.request, stream: undefined } }
      : { stream: undefined };
    return withNotes(
      await next({ ...input, ...whole }),
      `Not streamed, since that would drop ${dropped.join(", ")}.`,
    );
  });
}

/** A call's arguments in one object, whether they go in its body or beside it. */
function argumentsOf(input: JsonObject): JsonObject {
  return { ...input, ...(isObject(input.request) && input.request) };
}
