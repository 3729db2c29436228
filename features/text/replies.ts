import type { Hook } from "../../runtime/core/feature.js";
import { honourSpeechArguments } from "../speech/speech-arguments.js";
import { noteSpeechSpeed } from "../speech/speed.js";
import { mendWavUploads } from "../speech/wav-uploads.js";
import { noteCutOffReplies } from "./cut-off.js";
import { askForEachAnswer } from "./several-answers.js";
import { paintEachPicture } from "./several-pictures.js";
import { honourTextArguments } from "./text-arguments.js";

export const replyHooks: Hook[] = [
  ...honourTextArguments,
  ...askForEachAnswer,
  paintEachPicture,
  // After askForEachAnswer, so that each answer is judged by its own token count.
  ...noteCutOffReplies,
  ...honourSpeechArguments,
  ...noteSpeechSpeed,
  ...mendWavUploads,
];
