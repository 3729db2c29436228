// The routes that whole jobs need. The answers are invented, but have the shape and size of LocalAI's, and its
// limits hold: 15 MB a request, and the chat model's context.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "../../driver.js";
import { times } from "../../fixtures.js";
import { sentence } from "../../prose.js";
import { COLLECTIONS } from "./collections.js";
import type { Exchange, Routes } from "./exchange.js";
import { PICTURES } from "./pictures.js";
import { SPEECH } from "./speech.js";

const MOST_BYTES = 15 * 2 ** 20;
const CONTEXT = 8192;
const CHARACTERS_A_TOKEN = 3;
const MODELS = {
  "qwen3-vl-4b-instruct": ["chat", "vision"],
  "flux.1-dev-ggml": ["image"],
  "rfdetr-base": ["detection"],
  "depth-anything-3-base": ["depth"],
  "qwen3-tts-base": ["tts"],
  "whisper-large-turbo": ["transcript"],
  "sortformer-diarization": ["diarization"],
  "silero-vad": ["vad"],
  // The plain routes answer for these.
  bench: [],
  secretive: [],
};
let chats = 0;

function eachModel(describe: (capabilities: string[]) => object): object {
  const data = Object.entries(MODELS).map(([id, capabilities]) => ({ id, ...describe(capabilities) }));
  return { object: "list", data };
}

/** A sentence on a picture and a paragraph on a text. It repeats each FATAL line, which shows what it was sent. */
async function chat({ body, chatMs, response }: Exchange): Promise<object> {
  const seed = ++chats;
  const parts = body.messages.flatMap(({ content }: Json) => content);
  const prompt: string = parts.map((part: Json) => (typeof part === "string" ? part : part.text)).join("\n");
  const promptTokens = Math.ceil(prompt.length / CHARACTERS_A_TOKEN);
  if (promptTokens > CONTEXT) {
    response.statusCode = 400;
    return { error: { code: 400, message: "the request exceeds the available context size" } };
  }
  if (chatMs > 0) await sleep(chatMs);
  const count = parts.some((part: Json) => part.image_url) ? 1 : 8;
  const said = times(count, (at) => sentence(seed * count + at)).join(" ");
  const content = [...(prompt.match(/FATAL.*/g) ?? []), said].join("\n");
  const tokens = Math.ceil(content.length / 4);
  return {
    created: 1_700_000_000,
    object: "chat.completion",
    id: randomUUID(),
    model: body.model,
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }],
    usage: { prompt_tokens: promptTokens, completion_tokens: tokens, total_tokens: promptTokens + tokens },
  };
}

const ROUTES: Routes = {
  "/v1/models": () => eachModel(() => ({ object: "model" })),
  "/v1/models/capabilities": () => eachModel((capabilities) => ({ object: "model", capabilities })),
  "/api/models/capabilities": () =>
    eachModel((jobs) => ({ disabled: false, voice_cloning: jobs.includes("tts") ? {} : undefined })),
  "/api/models/config-json/*-*": ({ parts }) => ({
    name: parts.join("-"),
    parameters: { model: "weights.gguf", seed: -1 },
    context_size: CONTEXT,
  }),
  "/system": () => ({ backends: [], loaded_models: [] }),
  "/v1/chat/completions": chat,
  // Not one of LocalAI's.
  "/chats-so-far": () => chats,
  ...PICTURES,
  ...SPEECH,
  ...COLLECTIONS,
};
const PATTERNS = Object.entries(ROUTES).map(([path, route]) => ({
  pattern: new RegExp(`^${path.replaceAll("*", "([^/]+)")}$`),
  route,
}));

/** Undefined leaves the request to the plain routes. */
export function lifelike(path: string, bytes: number, exchange: Omit<Exchange, "parts">): unknown {
  const { pattern, route } = PATTERNS.find(({ pattern }) => pattern.test(path)) ?? {};
  if (!pattern || !route || exchange.body?.model === "bench") return undefined;
  if (bytes <= MOST_BYTES)
    return route({ ...exchange, parts: pattern.exec(path)?.slice(1).map(decodeURIComponent) ?? [] });
  exchange.response.statusCode = 413;
  return { error: { code: 413, message: "Request Entity Too Large" } };
}
