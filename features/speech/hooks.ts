import type { Hook } from "../../runtime/core/feature.js";
import { transformOverSocket } from "./audio-stream.js";
import { honourSpeechArguments } from "./speech-arguments.js";
import { readSpeechSamples } from "./speech-segments.js";
import { noteSpeechSpeed } from "./speed.js";
import { mendWavUploads } from "./wav-uploads.js";

export const SPEECH_HOOKS: Hook[] = [
  readSpeechSamples,
  transformOverSocket,
  ...honourSpeechArguments,
  ...noteSpeechSpeed,
  ...mendWavUploads,
];
