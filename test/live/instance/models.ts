import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { BACKEND } from "./backends.js";

export const EMBEDDING_MODEL = "embeddings";

/** What the steps need and cannot find by capability. */
export const MODEL_NAMES = {
  judge: "moderation",
  upscaler: "image",
  voice: "en",
  mcp_model: "mcp-chat",
  slow_model: "slow-load",
};

const can = (...capabilities: string[]) => ({ known_usecases: capabilities });
/** With this template setting the backend gets the messages and tools as they are, not as one prompt. */
const chat = { ...can("chat"), template: { use_tokenizer_template: true } };

/** Writes a config for each kind of model. `toolServer` is the command of a stdio MCP server. */
export function writeModels(folder: string, toolServer: string): void {
  const configs = {
    chat: { ...chat, ...can("chat", "completion", "edit", "vision") },
    [MODEL_NAMES.judge]: chat,
    [MODEL_NAMES.slow_model]: { ...chat, options: ["load_seconds:6"] },
    [MODEL_NAMES.mcp_model]: {
      ...chat,
      mcp: { stdio: JSON.stringify({ mcpServers: { weather: { command: toolServer } } }) },
    },
    [EMBEDDING_MODEL]: { ...can("embeddings"), embeddings: true },
    rerank: can("rerank"),
    image: can("image"),
    video: can("video"),
    "3d": can("3d"),
    depth: can("depth"),
    detection: can("detection"),
    face: can("face_recognition"),
    tts: can("tts"),
    sound: can("sound_generation"),
    transcription: can("transcript"),
    diarization: can("diarization"),
    classification: can("sound_classification"),
    vad: can("vad"),
    voice: can("speaker_recognition"),
    "audio-transform": can("audio_transform"),
  };
  for (const [name, config] of Object.entries(configs)) {
    const whole = { name, backend: BACKEND, parameters: { model: name }, ...config };
    writeFileSync(join(folder, `${name}.yaml`), stringify(whole));
  }
}
