import type { Hook } from "../../runtime/core/feature.js";
import { transformOverSocket } from "./audio-stream.js";
import { explainCannotClone, fitVoiceSample } from "./cloning.js";
import { diarizeAnyLength } from "./diarize.js";
import { fitRecordingArguments } from "./fit.js";
import { speakAnyLength } from "./speak.js";
import { labelSpeakers } from "./speakers.js";
import { honourSpeechArguments } from "./speech-arguments.js";
import { detectInPieces } from "./speech-segments.js";
import { transcribeAnyLength } from "./transcribe.js";

export const SPEECH_HOOKS: Hook[] = [
  detectInPieces,
  transformOverSocket,
  // Before those that send in pieces, so that each note is given once and is about the whole.
  ...honourSpeechArguments,
  ...explainCannotClone,
  ...speakAnyLength,
  labelSpeakers,
  transcribeAnyLength,
  diarizeAnyLength,
  fitVoiceSample,
  ...fitRecordingArguments,
];
