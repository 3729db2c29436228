import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { png, wav } from "./samples.js";
import { type Options, session } from "./session.js";
import { type Routes, reply, type Seen } from "./stand-in.js";

export type Files = Record<string, Buffer | string>;

export const PICTURE = png(16, true);

export function place(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

export function chatReply(content: string) {
  return { choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }] };
}

/** The text of the last attachment of a chat, without the line that names it. */
export function attached({ json }: Seen): string {
  return json.messages.at(-1).content.at(-1).text.trim().split("\n").slice(1).join("\n");
}

/** A LocalAI that paints, speaks, transcribes, and answers a chat with its last attachment or its question. */
export const MAKES_THINGS: Routes = {
  "POST /v1/images/generations": { data: [{ b64_json: PICTURE.toString("base64") }] },
  "POST /tts": reply(200, wav(0.2), "audio/wav"),
  "POST /v1/audio/speech": reply(200, wav(0.2), "audio/wav"),
  "POST /v1/audio/transcriptions": {
    text: "Hello. =Bye.",
    segments: [
      { id: 0, start: 0, end: 1.5, text: " Hello." },
      { id: 1, start: 1.5, end: 3, text: "=Bye." },
    ],
  },
  "POST /v1/chat/completions": (request: Seen) => {
    const { content } = request.json.messages.at(-1);
    return chatReply(typeof content === "string" ? content : attached(request));
  },
};

export async function sessionWith(files: Files = {}, options: Options = {}, routes: Routes = {}) {
  const started = await session({ ...MAKES_THINGS, ...routes }, options);
  place(started.root, files);
  const bytes = (name: string) => readFileSync(join(started.root, name));
  return { ...started, bytes, text: (name: string) => bytes(name).toString() };
}

export const saying = (content: string) => ({ messages: [{ role: "user", content }] });
