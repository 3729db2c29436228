import { type JsonObject, valuesAt } from "../json.js";
import type { Operation } from "../operation.js";
import type { Call } from "../tool.js";

/** For each format of conversation: where its parts are, and what brings them into shape. */
const CONVERSATIONS = {
  "chat-media": ["request.messages.content", "prepareChatMedia"],
  "message-media": ["request.messages.content", "prepareMessageMedia"],
  "response-media": ["request.input.content", "prepareResponseMedia"],
} as const;

/** The arguments as LocalAI needs them: files resolved, and its quirks allowed for. */
export async function prepareInput(
  { adapter, files }: Operation,
  given: JsonObject,
  call: Call,
): Promise<JsonObject> {
  const conversation = adapter && adapter !== "negative-prompt" ? CONVERSATIONS[adapter] : undefined;
  const hasParts =
    conversation &&
    (given.attachments || valuesAt(given, conversation[0]).some((part) => typeof part !== "string"));
  const adapted = adapter === "negative-prompt" ? foldNegativePrompt(given) : given;
  // Most calls hold no file, and those should not wait for the file code to load.
  if (!files && !hasParts) return adapted;

  const input = structuredClone(adapted);
  const reader = new (await import("../files/reader.js")).FileReader(call);
  if (hasParts) await (await import("../files/message-parts.js"))[conversation[1]](input, reader);
  if (files) await (await import("../files/resolve.js")).resolveFiles(files, input, reader);
  return input;
}

/** LocalAI ignores `negative_prompt`: it takes what follows the first `|`, and drops what follows a second. */
function foldNegativePrompt(input: JsonObject): JsonObject {
  const { prompt, negative_prompt: negative, ...rest } = input.request as JsonObject;
  const fold = (text: string): string => {
    const [wanted, ...unwanted] = (negative ? `${text}|${negative}` : text).split("|");
    return unwanted.length > 0 ? `${wanted}|${unwanted.join(", ")}` : text;
  };
  return {
    ...input,
    request: { ...rest, prompt: Array.isArray(prompt) ? prompt.map(fold) : fold(String(prompt)) },
  };
}
