// Answers in LocalAI's place, at once, and with something of each request so that a crossed answer shows.
// Usage: stand-in PORT
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";
import type { Json } from "../driver.js";
import {
  gallery,
  glb,
  LARGE_MESH_BYTES,
  modelConfig,
  SPEECH_BYTES_A_SECOND,
  sha256,
  times,
  USUAL,
  vector,
  wav,
  words,
} from "../fixtures.js";
import { lifelike } from "./lifelike/routes.js";

interface Exchange {
  body: Json;
  scale: number;
  response: ServerResponse;
}

const COMPLETION = { id: "7f0c2b9e-51d4-4c0a-9a57-0d6c1e3b8f21", created: 1_700_000_000, model: "bench" };
/** `missing` is listed so that a call for it gets as far as this server's error. */
const MODELS = ["bench", "missing", "secretive", "tuned"];
const USAGE = { prompt_tokens: 12, completion_tokens: 12, total_tokens: 24 };
const MANY_TEXTS = 5000;
const serialised = new Map<string, Buffer>();

/** Large answers are made once, so that the stand-in takes little of the machine. */
function cached(key: string, make: () => unknown): Buffer {
  if (!serialised.has(key)) serialised.set(key, Buffer.from(JSON.stringify(make())));
  return serialised.get(key) as Buffer;
}

function chat({ body, response }: Exchange): unknown {
  const { content } = body.messages[0];
  if (body.model === "missing") {
    response.statusCode = 404;
    return { error: { code: 404, message: `model "missing" not found for ${content}`, type: "" } };
  }
  if (!body.stream) {
    const choice = { index: 0, finish_reason: "stop", message: { role: "assistant", content } };
    return { ...COMPLETION, object: "chat.completion", choices: [choice], usage: USAGE };
  }
  const send = (delta: object, finish_reason: string | null = null): boolean => {
    const chunk = {
      ...COMPLETION,
      object: "chat.completion.chunk",
      choices: [{ index: 0, finish_reason, delta }],
    };
    return response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  };
  response.setHeader("content-type", "text/event-stream");
  send({ role: "assistant", content });
  for (const word of words(body.max_tokens)) send({ content: ` ${word}` });
  send({}, "stop");
  return Buffer.from("data: [DONE]\n\n");
}

function embeddings(texts: string[]): object {
  const data = texts.map((text, index) => ({ object: "embedding", index, embedding: vector(Number(text)) }));
  return { ...COMPLETION, object: "list", data, usage: USAGE };
}

const ROUTES: Record<string, (exchange: Exchange) => unknown> = {
  "/v1/chat/completions": chat,
  "/v1/models": ({ scale }) => ({
    object: "list",
    data: [...MODELS, ...times(USUAL.otherModels * scale, (index) => `other-${index}`)].map((id) => ({
      id,
      object: "model",
    })),
  }),
  "/v1/tokenize": ({ body }) => ({ tokens: [...Buffer.from(body.content)] }),
  "/v1/embeddings": ({ body }) => {
    const texts = [body.input].flat();
    return texts.length < MANY_TEXTS
      ? embeddings(texts)
      : cached(`embeddings ${texts}`, () => embeddings(texts));
  },
  "/v1/depth": () =>
    cached("depth", () => ({ width: 1536, height: 1536, depth: times(3072, vector).flat() })),
  // The prompt is the number of bytes.
  "/video": ({ body }) =>
    cached(`video ${body.prompt}`, () => ({
      data: [{ b64_json: wav(Number(body.prompt)).toString("base64") }],
    })),
  "/stores/get": () =>
    cached("stored", () => ({
      keys: times(1000, vector),
      values: times(1000, (index) => words(40, index).join(" ")),
    })),
  "/stores/set": () => ({}),
  "/large.glb": ({ response }) => {
    response.setHeader("content-type", "model/gltf-binary");
    return glb(LARGE_MESH_BYTES);
  },
  "/3d/remesh": async ({ body, response }) => {
    response.setHeader("content-type", "model/gltf-binary");
    return Buffer.concat([glb(64), Buffer.from(sha256(Buffer.from(await body.get("mesh").arrayBuffer())))]);
  },
  // The text to speak is the number of seconds.
  "/v1/audio/speech": ({ body, response }) => {
    response.setHeader("content-type", "audio/wav");
    return wav(Math.round(Number(body.input) * SPEECH_BYTES_A_SECOND));
  },
  "/models/available": ({ scale }) => cached(`gallery ${scale}`, () => gallery(USUAL.galleryEntries * scale)),
  "/api/models/edit/tuned": ({ scale }) => ({
    config: `name: tuned\nengine_args:\n${times(USUAL.configLines * scale, (index) => `  s${index}: ${index} # Why.\n`).join("")}`,
  }),
  "/models/edit/tuned": () => ({ filename: "/models/tuned.yaml" }),
  "/api/models/config-json/other": () => ({ alias: "tuned" }),
  "/models/delete/tuned": () => ({ uuid: "done" }),
  "/models/jobs/done": () => ({ processed: true }),
  // It is only asked whether a file exists, and this means yes.
  "/v1/rerank": ({ response }) => {
    response.statusCode = 422;
    return "top_n is too small";
  },
  // Calls that draw a seed read their model's config, so the huge one is another model's.
  "/api/models/config-json/bench": () => ({ name: "bench", parameters: { model: "bench.gguf" } }),
  "/api/models/config-json/secretive": ({ scale }) =>
    cached(`config ${scale}`, () => modelConfig(USUAL.configEntries * scale)),
};

/** A base URL that ends in /lifelike/N gets the lifelike routes first, with N milliseconds for a chat. */
function locate({ url = "" }: IncomingMessage): { scale: number; chatMs?: string; path: string } {
  const [, scale = 1, chatMs, path = ""] = url.match(/^(?:\/x(\d+)|\/lifelike\/(\d+))?([^?]*)/) ?? [];
  return { scale: Number(scale), chatMs, path };
}

async function readBody(request: IncomingMessage, bytes: Buffer): Promise<Json> {
  const type = request.headers["content-type"] ?? "";
  if (type.startsWith("multipart/"))
    return new Response(bytes, { headers: { "content-type": type } }).formData();
  return type === "application/json" && bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
}

function plain(path: string, exchange: Exchange): unknown {
  const route = ROUTES[path.replace(/other-\d+$/, "other")];
  if (route) return route(exchange);
  exchange.response.statusCode = 404;
  return { error: { message: `No route ${path}` } };
}

const server = createServer(async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
  const { scale, chatMs, path } = locate(request);
  // A server that is killed may leave a request unfinished.
  const bytes = await buffer(request).catch(() => undefined);
  if (!bytes) return;
  const body = await readBody(request, bytes);
  response.setHeader("content-type", "application/json");
  const base = `http://${request.headers.host}/lifelike/${chatMs}`;
  const own =
    chatMs && (await lifelike(path, bytes.length, { body, base, chatMs: Number(chatMs), response }));
  const answer = own ?? (await plain(path, { body, scale, response }));
  response.end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer));
});
// Like LocalAI, it never closes an idle connection.
server.keepAliveTimeout = 0;
server.listen(Number(process.argv[2]), "127.0.0.1");

new WebSocketServer({ server }).on("connection", (socket: WebSocket, request: IncomingMessage): void => {
  const { scale, path } = locate(request);
  if (path.startsWith("/ws/backend-logs/")) {
    const lines = times(USUAL.logLines * scale, (index) => `${index} ${words(12, index).join(" ")}`);
    for (const text of lines) socket.send(JSON.stringify({ type: "line", line: { stream: "stderr", text } }));
  }
  // Stereo goes in and mono comes out.
  socket.on("message", (frame: Buffer, isBinary: boolean): void => {
    if (isBinary) socket.send(frame.subarray(0, frame.length / 2));
  });
});
