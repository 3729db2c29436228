// The arguments of text and picture requests that LocalAI v4.9.0 accepts and then drops.

import { type Request as ChatInput, chat } from "../../generated/operations/chat.js";
import { chatWithMcpTools } from "../../generated/operations/chat_with_mcp_tools.js";
import { completeText } from "../../generated/operations/complete_text.js";
import { createMessage } from "../../generated/operations/create_message.js";
import { createResponse } from "../../generated/operations/create_response.js";
import { editText } from "../../generated/operations/edit_text.js";
import { generateImage } from "../../generated/operations/generate_image.js";
import type { SchemaOpenAIResponse } from "../../generated/types.js";
import { type Hook, hook, type Next } from "../../runtime/core/feature.js";
import { isObject } from "../../runtime/core/json.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { withNotes } from "../../runtime/core/outcome.js";
import { type BackendRule, noteIgnoredByBackend, streamUnlessLossy } from "../argument-rules.js";
import { configOf } from "../models/installed.js";

type Sampling = Omit<ChatInput["request"], "messages">;

const MLX = ["mlx", "mlx-vlm"];
const PYTHON_BACKENDS = [...MLX, "sglang", "transformers", "vllm"];
const ALL_LOCAL = [...PYTHON_BACKENDS, "ik-llama-cpp", "llama-cpp", "vllm-cpp"];
const USE_LLAMA = "Models on llama-cpp apply that.";

const BACKEND_RULES: BackendRule[] = [
  { names: ["logit_bias"], ignoredBy: [...PYTHON_BACKENDS, "ik-llama-cpp", "vllm-cpp"], instead: USE_LLAMA },
  { names: ["typical_p", "n_keep"], ignoredBy: [...PYTHON_BACKENDS, "vllm-cpp"], instead: USE_LLAMA },
  { names: ["repeat_penalty"], ignoredBy: PYTHON_BACKENDS, instead: USE_LLAMA },
  { names: ["min_p"], ignoredBy: ["ik-llama-cpp", "transformers"], instead: USE_LLAMA },
  { names: ["frequency_penalty", "presence_penalty"], ignoredBy: ["transformers"], instead: USE_LLAMA },
  {
    names: ["grammar", "grammar_json_functions", "response_format", "ignore_eos"],
    ignoredBy: [...MLX, "transformers"],
    instead: USE_LLAMA,
  },
  {
    names: ["negative_prompt", "negative_prompt_scale"],
    ignoredBy: ALL_LOCAL,
    instead: "Say in the prompt what to avoid.",
  },
  {
    names: ["thinking.budget_tokens"],
    ignoredBy: ALL_LOCAL,
    instead: "max_tokens limits thinking and reply together.",
  },
];

/** Backends read these when they load a model, and not for each request. */
const LOAD_SETTINGS = ["batch", "rope_freq_base", "rope_freq_scale"] as const;

export const honourTextArguments: Hook[] = [
  ...noteIgnoredByBackend(
    [chat, chatWithMcpTools, completeText, editText, createMessage, createResponse],
    BACKEND_RULES,
  ),
  hook(chat, checkSampling),
  hook(chatWithMcpTools, checkSampling),
  hook(completeText, checkSampling),
  hook(editText, checkSampling),

  streamUnlessLossy(chat, lostInTextStream),
  streamUnlessLossy(chatWithMcpTools, lostInTextStream),
  streamUnlessLossy(completeText, lostInTextStream),
  streamUnlessLossy(createMessage, ({ request }) => [request.thinking?.type === "enabled" && "thinking"]),
  streamUnlessLossy(createResponse, ({ request }) => [
    request.logit_bias && "logit_bias",
    Boolean(request.top_logprobs) && "top_logprobs",
  ]),

  // LocalAI knows these two only as plain words, and llama-cpp takes any object to mean "must call a tool".
  hook(createMessage, async (input, next) => {
    const type = isObject(input.request.tool_choice) && input.request.tool_choice.type;
    if (type !== "auto" && type !== "none") return next(input);
    return next({ ...input, request: { ...input.request, tool_choice: type } });
  }),

  // The instruction reaches a model only through the edit template in its config, and few have one.
  hook(editText, async (input, next, context) => {
    const { model, instruction, input: texts } = input.request;
    if (!instruction) return next(input);
    const config = await configOf(model, context);
    if (config?.template?.edit) return next(input);
    const instructed = (text: string): string => `${instruction}\n\n${text}`;
    const request = {
      ...input.request,
      input: Array.isArray(texts) ? texts.map(instructed) : instructed(texts),
    };
    return withNotes(
      await next({ ...input, request }),
      "No edit template was found for the model, so instruction went before the text. chat follows instructions better.",
    );
  }),

  hook(generateImage, async (input, next) => {
    const { quality, files = [], file } = input.request;
    return withNotes(
      await next(input),
      quality &&
        !/^\d+$/.test(quality) &&
        "quality was ignored, since it is not a number. A higher step is finer.",
      files.length + (file ? 1 : 0) > 1 &&
        "Only the first of files was used. Editing models take several in ref_images.",
    );
  }),
];

function lostInTextStream({ request }: { request: Sampling }): (string | false | undefined)[] {
  return [request.logprobs && "logprobs", request.echo && "echo"];
}

async function checkSampling<Input extends { request: Sampling }>(
  input: Input,
  next: Next<Input, SchemaOpenAIResponse>,
): Promise<Outcome> {
  const { request } = input;
  // LocalAI reads top_logprobs only when logprobs is on.
  const logprobs = request.logprobs ?? (request.top_logprobs ? true : undefined);
  const outcome = await next({ ...input, request: { ...request, logprobs } });
  const atLoad = LOAD_SETTINGS.filter((name) => request[name]);
  const forcesJson = request.response_format?.type.startsWith("json");
  return withNotes(
    outcome,
    logprobs &&
      !outcome.data?.choices?.[0]?.logprobs &&
      "No logprobs came back. Models on llama-cpp give them.",
    atLoad.length > 0 &&
      `${atLoad.join(", ")} applied only if this call loaded the model. Set that in its config.`,
    request.grammar && forcesJson && "grammar was ignored, since response_format replaces it. Give only one.",
  );
}
