// LocalAI v4.9.0 passes `speed` to the backend as an extra setting, which none of its backends looks for.

import { textToSpeech } from "../../generated/operations/text_to_speech.js";
import { textToSpeechLegacy } from "../../generated/operations/text_to_speech_legacy.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { own } from "../../runtime/core/json.js";
import { withNotes } from "../../runtime/core/outcome.js";
import { backendOf } from "../argument-rules.js";
import { TAKE_NO_SPEED } from "./backend-rules.js";

/** These take a speed from the `options` in a model's config, written after this prefix. */
const SPEED_OPTION: Record<string, string> = {
  kokoros: "speed:",
  "mlx-audio": "speed:",
  "sherpa-onnx": "tts.speed=",
  supertonic: "supertonic.speed=",
};

export const noteSpeechSpeed: Hook[] = [textToSpeech, textToSpeechLegacy].map((operation) =>
  hook(operation, async (input, next, context) => {
    const outcome = await next(input);
    const { speed = 1 } = input.request;
    if (!outcome.ok || speed === 1) return outcome;
    return withNotes(outcome, explainSpeed(speed, await backendOf(operation, input.request, context)));
  }),
);

function explainSpeed(speed: number, backend: string): string {
  const option = own(SPEED_OPTION, backend);
  const ignored = `The ${backend} backend ignored speed.`;
  if (option)
    return `${ignored} Add "${option}${speed}" to the options in the model's config, with update_model_config.`;
  const instead = `Models on ${Object.keys(SPEED_OPTION).join(", ")} take a speed in their config's options.`;
  return `${TAKE_NO_SPEED.includes(backend) ? ignored : "speed may have had no effect: few backends apply it."} ${instead}`;
}
