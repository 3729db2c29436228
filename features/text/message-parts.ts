import { isUtf8 } from "node:buffer";
import { isObject, type JsonObject, slotsAt, valuesAt } from "../../runtime/core/json.js";
import type { Media } from "../../runtime/core/media.js";
import type { FileRule, Operation } from "../../runtime/core/operation.js";
import { Failure } from "../../runtime/core/outcome.js";
import type { FileReader } from "../../runtime/files/reader.js";
import { asDataUri, naming, resolveFile } from "../../runtime/files/resolve.js";
import { InlineFile } from "../../runtime/localai/body.js";

// LocalAI skips, without a word, any part of a message that it cannot read, and the model then answers
// as if it had seen it. So each part is brought into the one form that works, or refused.

type Kind = Exclude<FileRule[0], "mesh" | "any">;
type PartConverter = (part: JsonObject, reader: FileReader) => Promise<JsonObject>;

const CONVERTERS: Record<NonNullable<Operation["conversation"]>, PartConverter> = {
  chat: chatPart,
  messages: messageBlock,
  responses: responsePart,
};

/** Brings the parts at a path, and any attachments, into the form that LocalAI reads. Works in place. */
export async function resolveParts(
  format: keyof typeof CONVERTERS,
  path: string,
  input: JsonObject,
  reader: FileReader,
): Promise<void> {
  for (const { holder, key } of slotsAt(input, path)) {
    const parts = holder[key];
    if (Array.isArray(parts))
      holder[key] = await Promise.all(parts.map((part) => CONVERTERS[format](part, reader)));
  }
  const attachments = valuesAt(input, "attachments") as string[];
  if (attachments.length > 0) await attach(attachments, input, reader);
}

async function attach(attachments: string[], input: JsonObject, reader: FileReader): Promise<void> {
  const messages = valuesAt(input, "request.messages").filter(isObject);
  const message = messages.findLast(({ role }) => /^user$/i.test(String(role)));
  if (!message) throw new Failure("attachments go with the last user message, and there is none.");
  const { content = [] } = message;
  const parts = typeof content === "string" ? [{ type: "text", text: content }] : (content as unknown[]);
  for (const reference of attachments) {
    parts.push(await naming("attachments", async () => attachmentPart(await reader.read(reference))));
  }
  message.content = parts;
}

async function attachmentPart(media: Media): Promise<JsonObject> {
  const [kind] = /^(image|audio|video)(?=\/(?!svg|mp2t))/.exec(media.mimeType) ?? [];
  if (kind) return { type: `${kind}_url`, [`${kind}_url`]: { url: asDataUri(media) } };
  return { type: "text", text: await quotedText(media) };
}

async function quotedText(media: Media): Promise<string> {
  const bytes = await media.bytes();
  if (!isUtf8(bytes) || bytes.includes(0) || media.mimeType === "application/pdf") {
    throw new Failure(
      `a model takes images, audio, video and UTF-8 text, and ${media.name} is none of those`,
    );
  }
  return `\n\n${media.name}:\n${new TextDecoder().decode(bytes)}`;
}

async function chatPart(part: JsonObject, reader: FileReader): Promise<JsonObject> {
  if (part.type === "text") return part;
  if (part.type === "input_audio") {
    const [data] = valuesAt(part, "input_audio.data");
    const audio = await file("input_audio.data", data, ["audio", "base64"], reader);
    return { ...part, input_audio: { ...(part.input_audio as JsonObject), data: audio } };
  }
  const kind = /^(image|audio|video)(_url)?$/.exec(String(part.type))?.[1] as Kind | undefined;
  if (!kind) throw unreadable(part, "text, image_url, audio_url, video_url or input_audio");
  const field = `${kind}_url`;
  const url = await file(`${field}.url`, urlOf(part[field]), [kind, "data-uri"], reader);
  return { type: field, [field]: { url } };
}

async function messageBlock(block: JsonObject, reader: FileReader): Promise<JsonObject> {
  if (/^(text|tool_use|tool_result|(redacted_)?thinking)$/.test(String(block.type))) return block;
  if (block.type !== "image") throw unreadable(block, "text, image, tool_use, tool_result or thinking");
  const [reference] = [...valuesAt(block, "source.data"), ...valuesAt(block, "source.url")];
  const media = (await file("source.data", reference, ["image", "upload"], reader)) as Media;
  return {
    ...block,
    source: { type: "base64", media_type: media.mimeType, data: new InlineFile(media, "") },
  };
}

async function responsePart(part: JsonObject, reader: FileReader): Promise<JsonObject> {
  if (/^(\w+_text|refusal)$/.test(String(part.type))) return part;
  if (part.type === "input_file") {
    // LocalAI would put the file's base64 into the prompt.
    const media = (await file(
      "file_url",
      part.file_url ?? part.file_data,
      ["any", "upload"],
      reader,
    )) as Media;
    return { type: "input_text", text: await naming("input_file", () => quotedText(media)) };
  }
  const kind = /^input_(image|audio|video)$/.exec(String(part.type))?.[1] as Kind | undefined;
  if (!kind) throw unreadable(part, "input_text, input_image, input_audio, input_video or input_file");
  const field = `${kind}_url`;
  return { ...part, [field]: await file(field, urlOf(part[field]), [kind, "data-uri"], reader) };
}

function urlOf(value: unknown): unknown {
  return isObject(value) ? value.url : value;
}

function file(field: string, reference: unknown, rule: FileRule, reader: FileReader): Promise<unknown> {
  if (typeof reference !== "string") throw new Failure(`A message part has no ${field}. Nothing was sent.`);
  return resolveFile(field, reference, rule, reader);
}

function unreadable({ type }: JsonObject, valid: string): Failure {
  return new Failure(
    `LocalAI would ignore a message part of type "${type}". Use ${valid}. Nothing was sent.`,
  );
}
