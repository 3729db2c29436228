// The requests from which changes to configs are built.

import { createModelConfig } from "../../generated/operations/create_model_config.js";
import { deleteModel } from "../../generated/operations/delete_model.js";
import { getModelConfig } from "../../generated/operations/get_model_config.js";
import { reloadModels } from "../../generated/operations/reload_models.js";
import { rerank } from "../../generated/operations/rerank.js";
import { setModelPinState } from "../../generated/operations/set_model_pin_state.js";
import type { JsonObject, Unchanged } from "../../runtime/core/json.js";
import { step } from "../step.js";

/** The name shown for these steps when a call is interrupted. */
const WRITE = "A write to the models folder";
const name = { in: "path", slash: "escaped" } as const;

/** Gives the whole text of the file that holds a model. */
export const getText = step<{ name: string }, { config: string }, "read">(getModelConfig, {
  effect: "read",
  path: "/api/models/edit/{name}",
  parameters: { name },
});

/**
 * Writes text, byte for byte, to the file that holds a model, and unloads the model. Text with another
 * `name` moves to <name>.yaml, unless that file exists. `changes` is not sent: it is what policy judges.
 */
export const putText = step<
  { name: string; text: Unchanged; changes: JsonObject },
  { filename: string },
  "change"
>(createModelConfig, {
  name: WRITE,
  effect: "change",
  path: "/models/edit/{name}",
  parameters: { name, text: { in: "yaml" } },
});

/** Writes <name>.yaml, over whatever that file held, in LocalAI's own lossy way. */
export const putSettings = step<{ request: JsonObject }, unknown, "change">(createModelConfig, {
  name: WRITE,
  effect: "change",
});

/** Queues the removal of <name>.yaml and of the weights that it names. */
export const queueRemoval = step<{ name: string }, unknown, "change">(deleteModel, {
  name: WRITE,
  effect: "change",
});

/** Reads every config again. */
export const reread = step<JsonObject, unknown, "change">(reloadModels, {
  name: "A reload of the configs",
  effect: "change",
});

export const pin = step<{ name: string; action: "pin" }, unknown, "change">(setModelPinState, {
  effect: "change",
});

/** With `top_n: 0` this runs nothing. It is refused after LocalAI has looked for a file of the model's name. */
export const probeFile = step<{ request: { model: string; top_n: 0 } }, unknown, "read">(rerank, {
  effect: "read",
});
