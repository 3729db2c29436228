import type { StreamReducer } from "../../runtime/core/feature.js";
import { isObject, type JsonObject } from "../../runtime/core/json.js";
import { errorTextOf } from "../../runtime/core/outcome.js";
import { append, entryAt } from "./pieces.js";

const FINAL_EVENT = /^response\.(completed|incomplete|failed|cancelled)$/;

interface Item {
  fields: JsonObject;
  parts: Map<unknown, JsonObject>;
}

/** Folds Responses events. The last one holds the whole answer; the pieces matter when it never comes. */
export function responsesReducer(): StreamReducer {
  let response: JsonObject = {};
  let ended = false;
  const items = new Map<unknown, Item>();
  return {
    add(event: JsonObject): boolean {
      const type = String(event.type);
      const item = (): Item =>
        entryAt(items, event.output_index, (): Item => ({ fields: {}, parts: new Map() }));
      const part = (): JsonObject =>
        entryAt(item().parts, event.content_index, () => ({ type: "output_text" }));
      ended ||= FINAL_EVENT.test(type);
      if (isObject(event.response)) response = event.response;
      else if (isObject(event.item)) item().fields = event.item;
      else if (isObject(event.part)) Object.assign(part(), event.part);
      else if (type === "response.function_call_arguments.delta")
        append(item().fields, "arguments", event.delta);
      else if (type.endsWith(".delta")) append(part(), "text", event.delta);
      else return type.endsWith(".done");
      return true;
    },
    finished(): boolean {
      if (response.status !== "failed") return ended;
      throw new Error(`LocalAI failed in mid-stream: ${errorTextOf(response) || "it gave no reason"}`);
    },
    answer(): unknown {
      if (Array.isArray(response.output) && response.output.length > 0 && ended) return response;
      const output = [...items.values()].map(({ fields, parts }) =>
        parts.size > 0 ? { ...fields, content: [...parts.values()] } : fields,
      );
      return { ...response, output };
    },
  };
}
