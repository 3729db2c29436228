// LocalAI lists its vector stores among the loaded models. They live only in memory, so unloading empties them.

import { getSystemInfo } from "../../generated/operations/get_system_info.js";
import { listModels } from "../../generated/operations/list_models.js";
import { shutdownBackend } from "../../generated/operations/shutdown_backend.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { nameOfStore } from "./vector-counts.js";

const IN_MEMORY_BACKENDS = ["local-store", "embedded-store"];
const WEIGHTS_FILE = /\.(gguf|ggml|bin|onnx|pt|safetensors|ckpt)$/i;

export const askBeforeEmptyingStore = hook(shutdownBackend, async (input, next, context) => {
  const { model } = input.request;
  // A router's cache holds nothing of the user's, and fills again by itself.
  if (!model.startsWith("router-cache-") && (await isLoadedStore(model, context))) {
    context.requireConsent(describeLoss(model), input);
  }
  return next(input);
});

async function isLoadedStore(name: string, context: Context): Promise<boolean> {
  const system = await context.lookUp(getSystemInfo, {});
  const loaded = system?.loaded_models?.find(({ id }) => id === name);
  if (!loaded) return false;
  if (loaded.backend) return IN_MEMORY_BACKENDS.includes(loaded.backend);
  // Bare weights have no backend either, but LocalAI lists them as a model unless they have such an extension.
  if (WEIGHTS_FILE.test(name)) return false;
  const installed = await context.lookUp(listModels, { exclude_configured: false });
  return !installed?.data?.some(({ id }) => id === name);
}

function describeLoss(store: string): string {
  if (store === "localai-face-biometrics") return "erase every enrolled face for good";
  if (store === "localai-voice-biometrics") return "erase every enrolled speaker for good";
  const [, router] = /^router-corpus-(.+)/.exec(store) ?? [];
  if (router) return `make the router "${router}" ignore its examples until LocalAI restarts`;
  return `erase everything in ${nameOfStore(store)} for good`;
}
