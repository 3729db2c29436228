// Which audio backends never read which arguments, from their source in LocalAI v4.9.0.

import type { BackendRule } from "../argument-rules.js";

const TAKE_NO_LANGUAGE = [
  "fish-speech",
  "kitten-tts",
  "kokoro",
  "liquid-audio",
  "moss-tts-cpp",
  "neutts",
  "outetts",
  "piper",
  "pocket-tts",
  "transformers",
  "vibevoice",
  "voxcpm",
];
const TAKE_NO_INSTRUCTIONS = [
  ...TAKE_NO_LANGUAGE,
  "ace-step",
  "chatterbox",
  "coqui",
  "crispasr",
  "faster-qwen3-tts",
  "kokoros",
  "llama-cpp",
  "magpie-tts-cpp",
  "mlx-audio",
  "nemo-speech-cpp",
  "sherpa-onnx",
  "supertonic",
  "vibevoice-cpp",
  "vllm-omni",
];

export const SPEAKING: BackendRule[] = [
  {
    names: ["voice", "voice_id"],
    ignoredBy: ["ace-step", "outetts", "piper"],
    instead: "For another voice, use another model.",
  },
  {
    names: ["language", "language_code"],
    ignoredBy: TAKE_NO_LANGUAGE,
    instead: "Choose a model or voice made for that language.",
  },
  {
    names: ["instructions"],
    ignoredBy: TAKE_NO_INSTRUCTIONS,
    instead: "Models on qwen-tts, qwen3-tts-cpp and omnivoice-cpp follow them.",
  },
];

/** These take neither a prompt nor a request to translate. */
const PLAIN_TRANSCRIBERS = [
  "faster-whisper",
  "moonshine",
  "moss-transcribe-cpp",
  "nemo",
  "parakeet-cpp",
  "sherpa-onnx",
  "vibevoice",
  "vibevoice-cpp",
  "voxtral",
  "whisperx",
];
const USE_WHISPER = "Models on the whisper backend apply that.";

/** These may say who speaks in each segment, with labels that hold only within one request. */
export const LABEL_SPEAKERS: string[] = [
  "moss-transcribe-cpp",
  "nemo-speech-cpp",
  "vibevoice",
  "vibevoice-cpp",
  "whisperx",
];

export const TRANSCRIBING: BackendRule[] = [
  {
    names: ["translate"],
    ignoredBy: [...PLAIN_TRANSCRIBERS, "llama-cpp", "qwen-asr"],
    instead: "Have chat translate the text.",
  },
  { names: ["prompt"], ignoredBy: PLAIN_TRANSCRIBERS, instead: USE_WHISPER },
  {
    names: ["language"],
    ignoredBy: ["faster-whisper", "moss-transcribe-cpp", "nemo", "sherpa-onnx", "vibevoice", "vibevoice-cpp"],
    instead: USE_WHISPER,
  },
  {
    names: ["temperature"],
    ignoredBy: [
      ...PLAIN_TRANSCRIBERS.filter((name) => name !== "vibevoice"),
      "crispasr",
      "qwen-asr",
      "whisper",
    ],
    instead: "Leave it out.",
  },
  {
    names: ["diarize"],
    ignoredBy: ["faster-whisper", "llama-cpp", "moonshine", "nemo", "parakeet-cpp", "qwen-asr", "voxtral"],
    instead: "speakers: true tells speakers apart.",
  },
];

export const DIARIZING: BackendRule[] = [
  {
    names: ["num_speakers", "clustering_threshold"],
    ignoredBy: ["nemo-speech-cpp", "vibevoice-cpp"],
    instead: "Models on sherpa-onnx apply that.",
  },
  {
    names: ["min_speakers", "max_speakers"],
    ignoredBy: ["nemo-speech-cpp", "sherpa-onnx", "vibevoice-cpp"],
    instead: "Models on sherpa-onnx take an exact num_speakers.",
  },
  {
    names: ["min_duration_on", "min_duration_off"],
    ignoredBy: ["sherpa-onnx", "vibevoice-cpp"],
    instead: "Models on nemo-speech-cpp apply that.",
  },
];

export const COMPOSING: BackendRule[] = [
  {
    names: [
      "caption",
      "lyrics",
      "bpm",
      "keyscale",
      "timesignature",
      "instrumental",
      "language",
      "vocal_language",
    ],
    ignoredBy: ["transformers"],
    instead: "Describe the music in text, or use a model on ace-step.",
  },
  { names: ["think"], ignoredBy: ["acestep-cpp", "transformers"], instead: "Models on ace-step apply that." },
];
