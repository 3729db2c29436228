import type { StreamReducer } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, valuesAt } from "../../runtime/core/json.js";
import { append, entryAt } from "./pieces.js";

const DISGUISED_ERROR = "Internal error:";

interface Choice {
  fields: JsonObject;
  toolCalls: Map<unknown, JsonObject & { function: JsonObject }>;
  finish_reason?: unknown;
}

export function chatReducer(): StreamReducer {
  return choicesReducer("chat.completion", addDelta, ({ fields, toolCalls }) => ({
    message: {
      role: "assistant",
      content: null,
      ...fields,
      ...(toolCalls.size > 0 && { tool_calls: [...toolCalls.values()] }),
    },
  }));
}

export function completionReducer(): StreamReducer {
  // LocalAI sends a failure as one last piece of text. Only the missing [DONE] tells it from real output.
  let suspect: string | undefined;
  const addText = ({ fields }: Choice, { text, finish_reason }: JsonObject): void => {
    if (finish_reason && typeof text === "string" && text.startsWith(DISGUISED_ERROR)) suspect = text;
    else append(fields, "text", text);
  };
  const reducer = choicesReducer("text_completion", addText, ({ fields }) => ({ text: "", ...fields }));
  return {
    ...reducer,
    finished(sawDone: boolean): boolean {
      if (suspect && !sawDone) throw new Error(`LocalAI failed in mid-stream: ${suspect}`);
      if (suspect) reducer.add({ choices: [{ text: suspect }] });
      return sawDone;
    },
  };
}

function choicesReducer(
  object: string,
  addPiece: (choice: Choice, piece: JsonObject) => void,
  present: (choice: Choice) => JsonObject,
): StreamReducer {
  const envelope: JsonObject = {};
  const choices = new Map<unknown, Choice>();
  return {
    add({ choices: pieces, ...rest }: JsonObject): boolean {
      if (!Array.isArray(pieces) && !rest.usage) return false;
      Object.assign(envelope, rest, { usage: rest.usage ?? envelope.usage });
      for (const piece of [pieces].flat().filter(isObject)) {
        const choice = entryAt(choices, piece.index, (): Choice => ({ fields: {}, toolCalls: new Map() }));
        addPiece(choice, piece);
        choice.finish_reason = piece.finish_reason || choice.finish_reason;
      }
      return true;
    },
    finished: (sawDone: boolean): boolean => sawDone,
    answer: (): unknown => ({
      ...envelope,
      object,
      choices: [...choices].map(([index, choice]) => ({
        index,
        finish_reason: choice.finish_reason ?? null,
        ...present(choice),
      })),
    }),
  };
}

function addDelta({ fields, toolCalls }: Choice, { delta }: JsonObject): void {
  if (!isObject(delta)) return;
  for (const field of ["content", "reasoning", "reasoning_content"]) append(fields, field, delta[field]);
  for (const piece of valuesAt(delta, "tool_calls").filter(isObject)) {
    const toolCall = entryAt(toolCalls, piece.index, () => ({ function: { arguments: "" } }));
    const { name, arguments: text } = isObject(piece.function) ? piece.function : ({} as JsonObject);
    toolCall.id = piece.id || toolCall.id;
    toolCall.type = piece.type || "function";
    toolCall.function.name = name || toolCall.function.name;
    append(toolCall.function, "arguments", text);
  }
}
