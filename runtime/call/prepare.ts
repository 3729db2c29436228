import type { FileReader } from "../files/reader.js";
import { type JsonObject, valuesAt } from "../json.js";
import type { Operation } from "../operation.js";
import type { Call } from "../tool.js";

type Adapter = (input: JsonObject, reader: () => Promise<FileReader>) => Promise<void> | void;
type MessageParts = typeof import("../files/message-parts.js");

/** Most messages are plain text, and those should not wait for the file code to load. */
function forMediaIn(paths: string[], prepare: keyof MessageParts): Adapter {
  return async (input: JsonObject, reader: () => Promise<FileReader>): Promise<void> => {
    const hasParts = paths.some((path) => valuesAt(input, path).some((part) => typeof part !== "string"));
    if (hasParts || input.attachments)
      await (await import("../files/message-parts.js"))[prepare](input, await reader());
  };
}

const ADAPTERS: Record<NonNullable<Operation["adapter"]>, Adapter> = {
  "chat-media": forMediaIn(["request.messages.content"], "prepareChatMedia"),
  "message-media": forMediaIn(["request.messages.content"], "prepareMessageMedia"),
  "response-media": forMediaIn(["request.input.content"], "prepareResponseMedia"),
  "negative-prompt": foldNegativePrompt,
};

/** The arguments as LocalAI needs them: files resolved, and its quirks allowed for. */
export async function prepareInput(operation: Operation, given: JsonObject, call: Call): Promise<JsonObject> {
  if (!operation.files && !operation.adapter) return given;
  const input = structuredClone(given);
  let shared: Promise<FileReader> | undefined;
  const reader = (): Promise<FileReader> => {
    shared ??= import("../files/reader.js").then(({ FileReader }) => new FileReader(call));
    return shared;
  };
  if (operation.adapter) await ADAPTERS[operation.adapter](input, reader);
  if (operation.files)
    await (await import("../files/resolve.js")).resolveFiles(operation.files, input, await reader());
  return input;
}

/** LocalAI ignores `negative_prompt`: it takes what follows the first `|`, and drops what follows a second. */
function foldNegativePrompt(input: JsonObject): void {
  const { prompt, negative_prompt: negative, ...rest } = input.request as JsonObject;
  const fold = (text: string): string => {
    const [wanted, ...unwanted] = [
      ...text.split("|"),
      ...String(negative ?? "")
        .split("|")
        .filter(Boolean),
    ];
    return unwanted.length > 0 ? `${wanted}|${unwanted.join(", ")}` : text;
  };
  input.request = { ...rest, prompt: Array.isArray(prompt) ? prompt.map(fold) : fold(String(prompt)) };
}
