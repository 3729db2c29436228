import { speak as speechOf } from "../backend/media/wav.js";
import { saved, WAV_BASE64 } from "../files.js";
import {
  absent,
  addConfig,
  deleteModel,
  NAME,
  positive,
  refused,
  type Step,
  TEXT,
  UUID,
  without,
} from "../step.js";

const sentence = "The quick brown fox jumps over the lazy dog.";
const heard = /quick brown fox/i;
const speak = { request: { model: "$tts", input: sentence } };
const voice = { model: "$speaker_recognition", audio: "$speech" };
const voiceSent = { ...voice, audio: WAV_BASE64 };
const transform = {
  input: { model: "$audio_transform", audio: "tone.wav" },
  form: { model: "$audio_transform", audio: "<audio/wav>" },
  gives: saved("wav"),
};

/** The test backend's speech, as a program that wrote it to a pipe would leave it: with no sizes. */
function unsized(text: string): string {
  const file = speechOf(text);
  for (const at of [4, 40]) file.writeUInt32LE(0, at);
  return `data:audio/wav;base64,${file.toString("base64")}`;
}

function transcribe(options: object, gives: object): Step {
  const model = "$transcript";
  const fields = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return {
    tool: "transcribe_audio",
    input: { model, file: "$speech", ...options },
    sends: "POST /v1/audio/transcriptions",
    form: { model, file: "<audio/wav>", ...Object.fromEntries(fields) },
    gives,
  };
}

export const audio: Step[] = [
  {
    tool: "text_to_speech",
    input: speak,
    sends: "POST /v1/audio/speech",
    gives: saved("wav"),
    mostTokens: 200,
    keeps: { speech: "saved_path" },
  },
  { tool: "text_to_speech_legacy", input: speak, sends: "POST /tts", gives: saved("wav") },
  {
    tool: "text_to_speech_with_voice",
    input: { voice_id: "$voice", request: { model_id: "$tts", text: sentence } },
    sends: "POST /v1/text-to-speech/$voice",
    gives: saved("wav"),
  },
  {
    tool: "generate_sound",
    input: { request: { model_id: "$sound_generation", text: "Bells", duration_seconds: 2 } },
    sends: "POST /v1/sound-generation",
    gives: saved("wav"),
  },
  transcribe({}, { data: { text: heard, segments: [{ end: positive, tokens: (ids?: number[]) => !ids }] } }),
  transcribe({ response_format: "srt" }, { text: /^\s*1\n00:00:\d\d,\d+ --> / }),
  transcribe({ stream: true }, { data: { text: heard }, events: absent }),
  {
    tool: "diarize_audio",
    input: { model: "$diarization", file: "$speech" },
    sends: "POST /v1/audio/diarization",
    form: { model: "$diarization", file: "<audio/wav>" },
    gives: { data: { segments: [{ speaker: TEXT, end: positive }] } },
  },
  {
    tool: "classify_audio",
    input: { model: "$sound_classification", file: "tone.wav", top_k: 2 },
    sends: "POST /v1/audio/classification",
    form: { model: "$sound_classification", file: "<audio/wav>", top_k: "2" },
    gives: { data: { detections: [{ label: TEXT, score: positive }] } },
  },
  {
    tool: "detect_speech_segments",
    input: { request: { model: "$vad", audio: "$speech" } },
    sends: "POST /vad",
    json: { model: "$vad", audio: (samples: number[]) => samples.length >= 16_000 && samples.some(positive) },
    gives: { data: { segments: [{ end: positive }] } },
  },
  { tool: "transform_audio", sends: "POST /audio/transform", ...transform },
  { tool: "transform_audio_alternate", sends: "POST /audio/transformations", ...transform },
  {
    tool: "stream_audio_transform",
    input: {
      session: { model: "$audio_transform" },
      frames_base64: [Buffer.alloc(1024, 1).toString("base64")],
    },
    sends: "SOCKET /audio/transformations/stream",
    gives: { messages: [{ type: "audio" }], size_bytes: 512 },
  },
  {
    tool: "create_voice_profile",
    input: { name: NAME, transcript: sentence, language: "en", consent_confirmed: true, audio: "tone.wav" },
    sends: "POST /api/voice-profiles",
    form: {
      name: NAME,
      transcript: sentence,
      language: "en",
      consent_confirmed: "true",
      audio: "<audio/wav>",
    },
    gives: { data: { name: NAME, voice: /^localai:\/\/voice-profiles\// } },
    keeps: { profile: "data.id" },
  },
  {
    tool: "list_voice_profiles",
    sends: "GET /api/voice-profiles",
    gives: { data: { data: [{ id: "$profile", name: NAME, language: "en", voice: /^localai:/ }] } },
  },
  {
    tool: "get_voice_profile_audio",
    input: { id: "$profile" },
    sends: "GET /api/voice-profiles/$profile/audio",
    gives: saved("wav"),
  },
  {
    tool: "delete_voice_profile",
    input: { id: "$profile", confirm: true },
    sends: "DELETE /api/voice-profiles/$profile",
    gives: {},
  },
  {
    tool: "get_voice_profile_audio",
    input: { id: "$profile" },
    sends: "GET /api/voice-profiles/$profile/audio",
    gives: refused(/no voice profile with that id/, 404),
  },
  {
    tool: "analyze_voice",
    input: { request: voice },
    sends: "POST /v1/voice/analyze",
    json: voiceSent,
    gives: { data: { segments: [{ end: positive }] } },
  },
  {
    tool: "get_speaker_embedding",
    input: { request: voice },
    sends: "POST /v1/voice/embed",
    json: voiceSent,
    gives: { data: { embedding: { length: positive } } },
    mostTokens: 300,
  },
  {
    tool: "verify_speakers",
    input: { request: { model: "$speaker_recognition", audio1: "$speech", audio2: "$speech" } },
    sends: "POST /v1/voice/verify",
    json: { model: "$speaker_recognition", audio1: WAV_BASE64, audio2: WAV_BASE64 },
    gives: { data: { verified: true } },
  },
  {
    tool: "register_speaker",
    input: { request: { ...voice, name: NAME } },
    sends: "POST /v1/voice/register",
    json: { ...voiceSent, name: NAME },
    gives: { data: { id: UUID, name: NAME } },
    keeps: { speaker: "data.id" },
  },
  {
    tool: "identify_speaker",
    input: { request: voice },
    sends: "POST /v1/voice/identify",
    json: voiceSent,
    gives: { data: { matches: [{ id: "$speaker", name: NAME, match: true }] } },
  },
  {
    tool: "forget_speaker",
    input: { request: { id: "$speaker" }, confirm: true },
    sends: "POST /v1/voice/forget",
    gives: {},
  },
  {
    tool: "identify_speaker",
    needs: ["speaker"],
    input: { request: voice },
    sends: "POST /v1/voice/identify",
    json: voiceSent,
    gives: { data: without(NAME) },
  },

  {
    tool: "detect_speech_segments",
    needs: ["disposable"],
    input: { request: { model: "$vad", audio: unsized(sentence) } },
    sends: "POST /vad",
    json: { model: "$vad", audio: (samples: number[]) => samples.length === 35_200 },
    gives: { data: { segments: [{ end: (seconds: number) => seconds > 2 }] } },
  },
  {
    tool: "detect_speech_segments",
    input: { request: { model: "$vad", audio: unsized("") } },
    gives: refused(/has a header but no sound/),
  },
  {
    ...transcribe({}, { data: { text: sentence } }),
    needs: ["disposable"],
    input: { model: "$transcript", file: unsized(sentence) },
  },
  {
    tool: "create_voice_profile",
    input: { name: NAME, transcript: sentence, consent_confirmed: true, audio: unsized(sentence) },
    sends: "POST /api/voice-profiles",
    form: { name: NAME, transcript: sentence, consent_confirmed: "true", audio: "<audio/wav>" },
    gives: { data: { audio: { duration_ms: (length: number) => Math.abs(length - 2200) < 5 } } },
    keeps: { mended_profile: "data.id" },
  },
  {
    tool: "delete_voice_profile",
    input: { id: "$mended_profile", confirm: true },
    sends: "DELETE /api/voice-profiles/$mended_profile",
    gives: {},
  },

  {
    ...transcribe({ response_format: "srt" }, { text: / --> /, note: /^Not streamed/ }),
    input: { model: "$transcript", file: "$speech", response_format: "srt", stream: true },
  },
  {
    tool: "diarize_audio",
    input: { model: "$diarization", file: "$speech", include_text: true },
    needs: ["disposable"],
    sends: "POST /v1/audio/diarization",
    form: {
      model: "$diarization",
      file: "<audio/wav>",
      include_text: "true",
      response_format: "verbose_json",
    },
    gives: { data: { segments: [{ text: heard }] }, note: absent },
  },
  {
    ...transcribe({}, { data: { segments: [{ text: heard, speaker: "SPEAKER_00" }] } }),
    needs: ["disposable"],
    input: { model: "$transcript", file: "$speech", speakers: true },
    form: { model: "$transcript", file: "<audio/wav>", response_format: "verbose_json" },
  },
  // The test backend is installed under this name too.
  addConfig("speaker_model", { name: `${NAME}-tts`, backend: "llama-cpp", parameters: { model: "tts" } }),
  {
    tool: "text_to_speech",
    input: { request: { model: "$speaker_model", input: "Hi", instructions: "Whisper" } },
    sends: "POST /v1/audio/speech",
    gives: { ...saved("wav"), note: /llama-cpp backend ignored instructions\./ },
  },
  deleteModel("$speaker_model"),
];
