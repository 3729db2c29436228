// LocalAI silently skips any part of a message that it cannot read, and the model then answers as if it
// had seen it. So each part is brought into the one form that works on its route, or refused.

import { extname } from "node:path";
import { chat } from "../../generated/operations/chat.js";
import { chatWithMcpTools } from "../../generated/operations/chat_with_mcp_tools.js";
import { createMessage } from "../../generated/operations/create_message.js";
import { createResponse } from "../../generated/operations/create_response.js";
import { type Context, type Hook, hook, type Next } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, replaceAt, slotsAt, valuesAt } from "../../runtime/core/json.js";
import type { MediaKind } from "../../runtime/core/kinds.js";
import { InlineFile } from "../../runtime/core/media.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { AttachedFiles, mediaKindOf } from "./attached-files.js";
import { sendIfItFits } from "./prompt-fit.js";

type Converter = (part: JsonObject, files: AttachedFiles) => Promise<JsonObject>;

interface ChatInput {
  request: { model?: string; messages: { role: string; content?: unknown }[] };
  attachments?: string[];
}

export const resolveMessageParts: Hook[] = [
  hook(chat, sendChat),
  hook(chatWithMcpTools, sendChat),
  hook(createMessage, async (input, next, context) =>
    next(await withParts(input, "request.messages.content", messageBlock, context)),
  ),
  hook(createResponse, async (given, next, context) => {
    const input = await withParts(given, "request.input.content", responsePart, context);
    if (!valuesAt(given, "request.input.content.type").includes("input_file")) return next(input);
    return sendIfItFits(
      wordsAt(input, "request.input.content"),
      String(input.request.model),
      () => next(input),
      context,
    );
  }),
];

async function sendChat<Input extends ChatInput>(
  given: Input,
  next: Next<Input>,
  context: Context,
): Promise<Outcome> {
  const input = await withChatFiles(given, context);
  if (!given.attachments?.length) return next(input);
  return sendIfItFits(
    wordsAt(input, "request.messages.content"),
    String(input.request.model),
    () => next(input),
    context,
  );
}

/** All the text of the contents at a path, whether each is a string or a list of parts. */
function wordsAt(input: unknown, path: string): string {
  const values = [...valuesAt(input, path), ...valuesAt(input, `${path}.text`)];
  return values.filter((value) => typeof value === "string").join("\n");
}

async function withParts<Input>(
  input: Input,
  path: string,
  convert: Converter,
  context: Context,
): Promise<Input> {
  // Most conversations are plain text throughout, and copying a long one would be wasted work.
  if (!slotsAt(input, path).some(({ holder, key }) => Array.isArray(holder[key]))) return input;
  const files = filesIn(input, path, context);
  return replaceAt(input, path, async (content) =>
    Array.isArray(content) ? Promise.all(content.map((part) => convert(part, files))) : content,
  );
}

/** Converts the parts of a chat, and adds its attachments to the last user message. */
async function withChatFiles<Input extends ChatInput>(given: Input, context: Context): Promise<Input> {
  const input = await withParts(given, "request.messages.content", chatPart, context);
  const { request, attachments = [] } = input;
  if (attachments.length === 0) return input;

  const last = request.messages.findLast(({ role }) => role.toLowerCase() === "user");
  if (!last) throw new Failure("attachments go with the last user message, and there is none.");
  const words =
    typeof last.content === "string" ? { type: "text", text: last.content } : (last.content ?? []);
  const files = filesIn(given, "request.messages.content", context);
  const parts = await Promise.all(attachments.map((reference) => attachmentPart(reference, files)));
  const content = [words, parts].flat();
  const messages = request.messages.map((message) => (message === last ? { ...last, content } : message));
  return { ...input, request: { ...request, messages } };
}

function filesIn(input: unknown, path: string, context: Context): AttachedFiles {
  const parts = valuesAt(input, `${path}.type`).filter((type) => !String(type).endsWith("text"));
  return new AttachedFiles(parts.length + valuesAt(input, "attachments").length, context);
}

async function attachmentPart(reference: string, files: AttachedFiles): Promise<JsonObject> {
  const file = await files.read("attachments", reference, "any");
  const kind = mediaKindOf(file);
  if (!kind) return { type: "text", text: await files.quoted("attachments", file) };
  const media = await files.fitted("attachments", file, kind);
  return { type: `${kind}_url`, [`${kind}_url`]: { url: InlineFile.dataUri(media) } };
}

async function chatPart(part: JsonObject, files: AttachedFiles): Promise<JsonObject> {
  if (part.type === "text") return part;
  if (part.type === "input_audio") {
    const audio = await files.media("input_audio.data", valuesAt(part, "input_audio.data")[0], "audio");
    return {
      ...part,
      input_audio: { data: new InlineFile(audio), format: extname(audio.name).slice(1).toLowerCase() },
    };
  }
  const kind = /^(image|audio|video)(_url)?$/.exec(String(part.type))?.[1] as MediaKind | undefined;
  if (!kind) throw unreadable(part, "text, image_url, audio_url, video_url or input_audio");
  const field = `${kind}_url`;
  const media = await files.media(`${field}.url`, urlOf(part[field]), kind);
  return { type: field, [field]: { url: InlineFile.dataUri(media) } };
}

async function messageBlock(block: JsonObject, files: AttachedFiles): Promise<JsonObject> {
  if (/^(text|tool_use|tool_result|(redacted_)?thinking)$/.test(String(block.type))) return block;
  if (block.type !== "image") throw unreadable(block, "text, image, tool_use, tool_result or thinking");
  const [reference] = [...valuesAt(block, "source.data"), ...valuesAt(block, "source.url")];
  const media = await files.media("source.data", reference, "image");
  return { ...block, source: { type: "base64", media_type: media.mimeType, data: new InlineFile(media) } };
}

async function responsePart(part: JsonObject, files: AttachedFiles): Promise<JsonObject> {
  if (/^(\w+_text|refusal)$/.test(String(part.type))) return part;
  if (part.type === "input_file") {
    // LocalAI would put the file's base64 into the prompt.
    const media = await files.read("file_url", part.file_url ?? part.file_data, "any");
    return { type: "input_text", text: await files.quoted("input_file", media) };
  }
  const kind = /^input_(image|audio|video)$/.exec(String(part.type))?.[1] as MediaKind | undefined;
  if (!kind) throw unreadable(part, "input_text, input_image, input_audio, input_video or input_file");
  const field = `${kind}_url`;
  return { ...part, [field]: InlineFile.dataUri(await files.media(field, urlOf(part[field]), kind)) };
}

function urlOf(value: unknown): unknown {
  return isObject(value) ? value.url : value;
}

function unreadable({ type }: JsonObject, valid: string): Failure {
  return new Failure(
    `LocalAI would ignore a message part of type "${type}". Use ${valid}. Nothing was sent.`,
  );
}
