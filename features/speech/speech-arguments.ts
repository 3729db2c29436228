// The arguments of audio requests that LocalAI v4.9.0 or its backends accept and then drop.

import { diarizeAudio } from "../../generated/operations/diarize_audio.js";
import { generateSound } from "../../generated/operations/generate_sound.js";
import { type Request as SpeechInput, textToSpeech } from "../../generated/operations/text_to_speech.js";
import { textToSpeechLegacy } from "../../generated/operations/text_to_speech_legacy.js";
import { textToSpeechWithVoice } from "../../generated/operations/text_to_speech_with_voice.js";
import { transcribeAudio } from "../../generated/operations/transcribe_audio.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import { withNotes } from "../../runtime/core/outcome.js";
import { noteIgnoredByBackend, streamUnlessLossy } from "../argument-rules.js";
import { COMPOSING, DIARIZING, SPEAKING, TRANSCRIBING } from "./backend-rules.js";

export const honourSpeechArguments: Hook[] = [
  ...noteIgnoredByBackend([textToSpeech, textToSpeechLegacy, textToSpeechWithVoice], SPEAKING),
  ...noteIgnoredByBackend([transcribeAudio], TRANSCRIBING),
  ...noteIgnoredByBackend([diarizeAudio], DIARIZING),
  ...noteIgnoredByBackend([generateSound], COMPOSING),

  streamUnlessLossy(textToSpeech, lostInSpeechStream),
  streamUnlessLossy(textToSpeechLegacy, lostInSpeechStream),
  streamUnlessLossy(transcribeAudio, ({ response_format: format, timestamp_granularities: units }) => [
    format && !format.endsWith("json") && "response_format",
    units?.includes("word") && "word timings",
  ]),

  hook(transcribeAudio, async (input, next) => {
    const outcome = await next(input);
    const { timestamp_granularities: units, response_format: format = "verbose_json" } = input;
    if (!units?.includes("word")) return outcome;
    if (format !== "verbose_json")
      return withNotes(outcome, "Word timings need response_format verbose_json.");
    const found = (path: string): boolean => valuesAt(outcome.data, path).some(Boolean);
    const untimed = found("text") && !found("words") && !found("segments.words");
    return withNotes(outcome, untimed && "No word timings came back. Models on faster-whisper give them.");
  }),

  // LocalAI's default format strips the words that were asked for.
  hook(diarizeAudio, async (input, next) => {
    if (!input.include_text) return next(input);
    const { response_format: format = "verbose_json" } = input;
    const outcome = await next({ ...input, response_format: format });
    if (format !== "verbose_json")
      return withNotes(outcome, "include_text needs response_format verbose_json.");
    const wordless = !valuesAt(outcome.data, "segments.text").some(Boolean);
    return withNotes(
      outcome,
      wordless && "No words came back, despite include_text. transcribe_audio gives them.",
    );
  }),
];

function lostInSpeechStream({ request }: SpeechInput): (string | false)[] {
  const { response_format: format = "wav", sample_rate: rate } = request;
  return [format !== "wav" && "response_format", Boolean(rate) && "sample_rate"];
}
