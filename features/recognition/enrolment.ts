// LocalAI files a person under the vector of their photo or recording, so the same file replaces whoever had it.

import { identifyFace } from "../../generated/operations/identify_face.js";
import { identifySpeaker } from "../../generated/operations/identify_speaker.js";
import { registerFace } from "../../generated/operations/register_face.js";
import { registerSpeaker } from "../../generated/operations/register_speaker.js";
import type { SchemaFaceIdentifyResponse } from "../../generated/types.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import type { MediaKind } from "../../runtime/core/kinds.js";
import type { Operation } from "../../runtime/core/operation.js";
import { nullIfNotFound, withNotes } from "../../runtime/core/outcome.js";
import { step } from "../step.js";

/** An equal vector is at distance 0, give or take the rounding of 32-bit floats. */
const SAME_VECTOR = 1e-5;

type Enrolment = {
  request: { name: string; model?: string; labels?: Record<string, string>; img?: string; audio?: string };
};

export const askBeforeReplacingPerson: Hook[] = [
  identifyFirst(registerFace, identifyFace, { field: "img", kind: "image", noun: "photo" }),
  identifyFirst(registerSpeaker, identifySpeaker, { field: "audio", kind: "audio", noun: "recording" }),
];

function identifyFirst(
  register: Operation<Enrolment>,
  identify: Operation,
  { field, kind, noun }: { field: "img" | "audio"; kind: MediaKind; noun: string },
): Hook {
  const findNearest = step<JsonObject, SchemaFaceIdentifyResponse, "read">(identify, { effect: "read" });
  return hook(register, async (input, next, context) => {
    const { name, model, labels, [field]: reference = "" } = input.request;
    const file = { [field]: context.referTo(await context.readFile(`request.${field}`, reference, kind)) };
    const nearest = await context
      .read(findNearest, { request: { model, ...file, top_k: 1 } })
      .catch(nullIfNotFound);
    const earlier = nearest?.matches?.find(({ distance = 0 }) => distance < SAME_VECTOR);
    const enrolment = `the enrolment of "${earlier?.name}", which was made from the same ${noun}`;

    const losesLabels = Object.entries(earlier?.labels ?? {}).some(([key, value]) => labels?.[key] !== value);
    if (earlier && (earlier.name !== name || losesLabels)) {
      context.requireConsent(`replace ${enrolment}${losesLabels ? ", and lose its labels" : ""}`, input);
    }
    const outcome = await next({ ...input, request: { ...input.request, ...file } });
    return withNotes(outcome, earlier && `This replaced ${enrolment}.`);
  });
}
