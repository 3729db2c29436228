import type { StreamReducer } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, parseJson } from "../../runtime/core/json.js";
import { append, entryAt } from "./pieces.js";

/** Folds the events of the Anthropic-style messages endpoint. */
export function messagesReducer(): StreamReducer {
  const message: JsonObject = {};
  const blocks = new Map<unknown, JsonObject>();
  let stopped = false;
  return {
    add(event: JsonObject): boolean {
      const delta = isObject(event.delta) ? event.delta : {};
      const block = (): JsonObject => entryAt(blocks, event.index, () => ({}));
      switch (event.type) {
        case "message_start":
          Object.assign(message, event.message);
          return true;
        case "content_block_start":
          Object.assign(block(), event.content_block);
          return true;
        case "content_block_delta":
          for (const field of ["text", "thinking", "signature", "partial_json"])
            append(block(), field, delta[field]);
          return true;
        case "message_delta": {
          const { type: _, ...changes } = delta;
          Object.assign(message, changes, { usage: Object.assign({}, message.usage, event.usage) });
          return true;
        }
        case "message_stop":
          stopped = true;
          return true;
        default:
          return event.type === "content_block_stop" || event.type === "ping";
      }
    },
    finished: (): boolean => stopped,
    answer: (): unknown => ({ ...message, content: [...blocks.values()].map(withToolInput) }),
  };
}

function withToolInput({ partial_json: json, ...block }: JsonObject): JsonObject {
  return typeof json === "string" ? { ...block, input: parseJson(json) ?? json } : block;
}
