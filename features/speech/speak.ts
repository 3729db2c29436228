// A text of any length, at any speed, as one sound file.

import { textToSpeech } from "../../generated/operations/text_to_speech.js";
import { textToSpeechLegacy } from "../../generated/operations/text_to_speech_legacy.js";
import { textToSpeechWithVoice } from "../../generated/operations/text_to_speech_with_voice.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import type { Media } from "../../runtime/core/media.js";
import { clip, Failure, failed, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { asFormat, type Format } from "./convert.js";
import { convert, hasFfmpeg, INSTALL_FFMPEG } from "./ffmpeg.js";
import { JoinedSpeech } from "./joined-speech.js";
import { partsOf } from "./sentences.js";
import { spokenText } from "./spoken-text.js";
import { bytesOf } from "./wav.js";

/** About 40 seconds of speech. Many models fall silent or ramble on a longer text, and report no error. */
const PIECE_BYTES = 600;
const DOCUMENT_NAME =
  /^(?!https?:|data:|base64:).{1,300}\.(txt|text|md|markdown|rst|pdf|docx|html?|csv|log|srt|vtt)$/i;

interface Speech {
  text: string;
  format?: Format;
  speed?: number;
  /** Speaks a text in one request, with these arguments changed. */
  send(text: string, changes?: { response_format: undefined; speed: undefined }): Promise<Outcome>;
}

export const speakAnyLength: Hook[] = [
  ...[textToSpeech, textToSpeechLegacy].map((operation) =>
    hook(operation, (input, next, context) => {
      const { input: text, response_format: format, speed } = input.request;
      const send: Speech["send"] = (piece, changes) =>
        next({ ...input, request: { ...input.request, ...changes, input: piece } });
      return speak({ text, format, speed, send }, context);
    }),
  ),
  hook(textToSpeechWithVoice, (input, next, context) => {
    const send: Speech["send"] = (text) => next({ ...input, request: { ...input.request, text } });
    return speak({ text: input.request.text, send }, context);
  }),
];

async function speak({ format = "wav", speed = 1, ...speech }: Speech, context: Context): Promise<Outcome> {
  await refuseDocumentName(speech.text.trim(), context);
  const text = await spokenText(speech.text, context.signal);
  const isShort = Buffer.byteLength(text) <= PIECE_BYTES;
  if (isShort && speed === 1) return speech.send(text);
  if ((format === "wav" && speed === 1) || (await hasFfmpeg(context))) {
    return speakInPieces({ ...speech, text, format, speed }, context);
  }

  // Without ffmpeg only WAVs can be joined. For any other format, LocalAI gets the text whole.
  const joins = !isShort && format === "wav";
  const outcome = await (joins
    ? speakInPieces({ ...speech, text, format, speed: 1 }, context)
    : speech.send(text));
  const lacks = [
    speed !== 1 && "speed was not applied",
    !isShort && !joins && "the text went in one piece, which some models cut short",
  ].filter(Boolean);
  return withNotes(outcome, `Without ffmpeg, ${lacks.join(" and ")}. ${INSTALL_FFMPEG}`);
}

async function refuseDocumentName(text: string, context: Context): Promise<void> {
  if (!DOCUMENT_NAME.test(text) || !(await context.findFile("input", text, "any").catch(() => false))) return;
  throw new Failure(`The text to speak is only the name of a file: ${text}. Nothing was sent.`, {
    next: "To have the file read aloud, give it as input_file.",
  });
}

/** Stops at the first piece that fails, and keeps what was spoken. */
async function speakInPieces(
  { text, format, speed, send }: Required<Speech>,
  context: Context,
): Promise<Outcome> {
  const joined = new JoinedSpeech(await context.scratchPath("wav"), context);
  let outcome: Outcome = { ok: false, error: "The text holds nothing to speak. Nothing was sent." };
  let done = 0;
  for (const piece of partsOf(text, PIECE_BYTES)) {
    // Given only punctuation, a model makes an empty file.
    if (/[^\s\p{P}]/u.test(piece)) {
      // LocalAI passes speed on as an extra setting, which its backends do not look for.
      const answer = await send(piece.trim(), { response_format: undefined, speed: undefined });
      const { status_code } = answer;
      outcome = answer.ok
        ? await joined.take(answer).then(() => ({ ok: true, status_code }), failed)
        : answer;
      if (!outcome.ok) break;
    }
    done += piece.length;
    context.progress(`${done} of ${text.length} characters spoken`, (100 * done) / text.length);
  }
  const wav = await joined.finish();
  if (!wav) return outcome;

  const rest = clip(text.slice(done).trimStart(), 60);
  const kept = rest ? { ...outcome, note: `What is kept here stops before: ${rest}` } : outcome;
  const save = (media: Media): Promise<object> => context.saveFile(bytesOf(media), media.mimeType);
  if (format === "wav" && speed === 1) return { ...kept, ...(await save(wav)) };
  return convert(wav, asFormat(format, ...tempo(speed)), context).then(
    async (converted) => ({ ...kept, ...(await save(converted)) }),
    // As when the call is cancelled. The plain WAV is better than nothing.
    async (error: unknown) => ({ ...kept, ...failed(error), ...(await save(wav)) }),
  );
}

/** atempo keeps the pitch. It goes no lower than a half, so a slower speed takes two steps. */
function tempo(speed: number): string[] {
  const steps = speed < 0.5 ? [0.5, speed * 2] : [speed];
  return speed === 1 ? [] : ["-af", steps.map((factor) => `atempo=${factor}`).join(",")];
}
