import { type JsonObject, withoutEmpty } from "../../runtime/core/json.js";
import type { Operation } from "../../runtime/core/operation.js";
import type { Call } from "../../runtime/core/tool.js";
import { fetchData } from "../../runtime/pipeline/door.js";
import { requireConsent } from "../../runtime/policy/policy.js";

let lastEdit: Promise<unknown> = Promise.resolve();

/**
 * LocalAI's PUT blanks whatever it is not given, so the stored fields are read and sent back with the new
 * ones. Edits take turns, or two at once would each undo the other.
 */
export function keepingStored<Result>(
  operation: Operation,
  input: JsonObject,
  call: Call,
  write: (whole: JsonObject) => Promise<Result>,
): Promise<Result> {
  const edit = lastEdit.then(async (): Promise<Result> => {
    const stored = (await fetchData(
      call.catalog.operation(operation.keepsFrom ?? ""),
      input,
      call,
    )) as JsonObject;
    const changes = (input.request ?? {}) as JsonObject;
    // A small model fills fields that it does not care about with empty values.
    const erased = Object.keys(changes).filter(
      (field) => withoutEmpty(changes[field]) === undefined && withoutEmpty(stored[field]) !== undefined,
    );
    const confirm =
      erased.length > 0 ? `erase the stored ${erased.join(", ")} (leave a field out to keep it)` : undefined;
    requireConsent({ name: operation.name, confirm }, input, call);
    return write({ ...input, request: { ...stored, ...changes } });
  });
  lastEdit = edit.catch(() => undefined);
  return edit;
}
