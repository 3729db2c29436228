import { expect, test } from "vitest";
import { png, wav } from "./support/samples.js";
import { session } from "./support/session.js";
import { models, reply } from "./support/stand-in.js";

const messages = [{ role: "user", content: "hi" }];
const file = `data:audio/wav;base64,${wav(0.1).toString("base64")}`;
const picture = `data:image/png;base64,${png(8).toString("base64")}`;
const sound = reply(200, wav(0.1), "audio/wav");

/** Calls a tool on a model with this config, and gives the note and what LocalAI was sent. */
async function callOn(config, tool, input) {
  const { call, localai } = await session({
    ...(config && { "GET /api/models/config-json/m": config }),
    "GET /v1/models": models("m"),
    "POST /v1/audio/speech": sound,
    "POST /tts": sound,
    "POST /v1/sound-generation": sound,
    "POST /v1/text-to-speech/*": sound,
    "POST /v1/images/generations": { data: [{ b64_json: png(8).toString("base64") }] },
    "POST /*": { id: "r", status: "completed", text: "Hello", choices: [{}] },
  });
  const model = "request" in input ? {} : { [tool === "generate_sound" ? "model_id" : "model"]: "m" };
  const { ok, error, note } = await call(tool, { ...model, ...input });
  expect(ok, error).toBe(true);
  const { json, form } = localai.seen.find(({ method }) => method === "POST");
  return { note, sent: json ?? Object.fromEntries(form), requests: localai.requests() };
}

test.each([
  ["piper", "text_to_speech", { input: "a", voice: "v", backend: "kokoro" }, /piper backend ignored voice\./],
  [
    "piper",
    "text_to_speech_with_voice",
    { voice_id: "v", request: { model_id: "m", text: "a" } },
    /ignored voice_id/,
  ],
  ["transformers", "generate_sound", { text: "a", lyrics: "la", bpm: 90 }, /ignored lyrics, bpm\./],
  ["faster-whisper", "transcribe_audio", { file, translate: true }, /ignored translate\. Have chat/],
  ["whisper", "transcribe_audio", { file, timestamp_granularities: ["word"] }, /^No word timings/],
  [
    "whisper",
    "transcribe_audio",
    { file, timestamp_granularities: ["word"], response_format: "json" },
    /need response_format/,
  ],
  ["sherpa-onnx", "diarize_audio", { file, max_speakers: 2 }, /ignored max_speakers/],
  ["sherpa-onnx", "diarize_audio", { file, include_text: true }, /^No words came back/],
  [
    "vibevoice-cpp",
    "diarize_audio",
    { file, include_text: true, response_format: "rttm" },
    /needs response_format/,
  ],
  [
    "llama-cpp",
    "chat",
    { messages, repeat_penalty: 1.2, backend: "vllm" },
    /vllm backend ignored repeat_penalty/,
  ],
  ["llama-cpp", "chat", { messages, logprobs: true }, /^No logprobs/],
  ["llama-cpp", "chat", { messages, batch: 64 }, /^batch applied only if/],
  [
    "llama-cpp",
    "complete_text",
    { prompt: "p", grammar: "g", response_format: { type: "json_object" } },
    /^grammar was ignored/,
  ],
  [
    "llama-cpp",
    "create_message",
    { messages, max_tokens: 9, thinking: { type: "enabled", budget_tokens: 5 } },
    /ignored thinking\.budget_tokens/,
  ],
  ["diffusers", "generate_image", { prompt: "p", quality: "hd" }, /^quality was ignored/],
  ["diffusers", "generate_image", { prompt: "p", files: [picture, picture] }, /^Only the first of files/],
])("on %s, %s says what was not applied (%#)", async (backend, tool, input, note) => {
  expect((await callOn(backend && { backend }, tool, input)).note).toMatch(note);
});

test.each([
  ["qwen-tts", "text_to_speech", { input: "a", voice: "v", language: "en", instructions: "Softly" }],
  ["a-new-backend", "text_to_speech", { input: "a", voice: "v" }],
  ["whisper", "transcribe_audio", { file, translate: true, language: "de", prompt: "Names" }],
  ["llama-cpp", "chat", { messages, repeat_penalty: 1.2, logit_bias: { 1: 5 } }],
  ["diffusers", "generate_image", { prompt: "p", quality: "30", files: [picture] }],
])("on %s, %s says nothing of arguments that work", async (backend, tool, input) => {
  expect((await callOn({ backend }, tool, input)).note).toBeUndefined();
});

test("a call with no argument at risk costs no note and no look-up of the config", async () => {
  const { note, requests } = await callOn({ backend: "piper" }, "text_to_speech", { input: "a", speed: 1 });
  expect({ note, requests }).toEqual({
    note: undefined,
    requests: ["GET /v1/models", "POST /v1/audio/speech"],
  });
});

test.each([
  ["chat", { messages, top_logprobs: 2 }, "logprobs"],
  ["complete_text", { prompt: "p", echo: true }, "echo"],
  ["create_message", { messages, max_tokens: 9, thinking: { type: "enabled" } }, "thinking"],
  ["create_response", { input: "hi", logit_bias: { 1: 5 } }, "logit_bias"],
  [
    "text_to_speech",
    { input: "a", response_format: "mp3", sample_rate: 8000 },
    "response_format, sample_rate",
  ],
  ["transcribe_audio", { file, response_format: "srt" }, "response_format"],
])("%s does not stream where that would drop an argument", async (tool, input, dropped) => {
  const { note, sent } = await callOn({}, tool, { ...input, stream: true });
  expect(sent.stream).toBeUndefined();
  expect(note).toContain(`Not streamed, since that would drop ${dropped}.`);
});

test("an edit's instruction goes before the text unless the model has a template for it", async () => {
  const edit = { input: "Teh cat", instruction: "Mend it." };
  expect((await callOn({}, "edit_text", edit)).sent.input).toBe("Mend it.\n\nTeh cat");
  expect(await callOn({ template: { edit: "t" } }, "edit_text", edit)).toMatchObject({
    note: undefined,
    sent: edit,
  });
});

test.each(["get_usage_stats", "get_all_usage_stats", "get_token_metrics", "get_token_metrics_v1"])(
  "%s says what it does not count, even when it has no rows",
  async (tool) => {
    const { call } = await session({ "GET /api/usage*": { usage: null } });
    expect((await call(tool)).note).toMatch(/Image, video, audio.* an absent model may be in use/);
  },
);
