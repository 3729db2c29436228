import { type JsonObject, valuesAt } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import type { Call } from "../core/tool.js";

/** Where each format of conversation keeps the parts of its messages. */
const PARTS_AT = {
  chat: "request.messages.content",
  messages: "request.messages.content",
  responses: "request.input.content",
};

/** The arguments with their files resolved, those inside messages too. */
export async function withFiles(
  { conversation, files }: Operation,
  given: JsonObject,
  call: Call,
): Promise<JsonObject> {
  const hasParts =
    conversation &&
    (given.attachments || valuesAt(given, PARTS_AT[conversation]).some((part) => typeof part !== "string"));
  // Most calls hold no file, and those should not wait for the file code to load.
  if (!files && !hasParts) return given;

  const input = structuredClone(given);
  const reader = new (await import("../files/reader.js")).FileReader(call);
  if (hasParts) {
    const { resolveParts } = await import("../../features/text/message-parts.js");
    await resolveParts(conversation, PARTS_AT[conversation], input, reader);
  }
  if (files) await (await import("../files/resolve.js")).resolveFiles(files, input, reader);
  return input;
}
