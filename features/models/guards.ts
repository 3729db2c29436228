// When LocalAI deletes a model it spares only the files that another .yaml config has as its `model` or
// `mmproj`. It overlooks .yml files, draft models, adapters and options. So for as long as a deletion runs,
// we give each file that must stay a hidden config of its own: a guard.

import type { Context } from "../../runtime/core/feature.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { fileExists, hiddenName, overwrite } from "../configs/files.js";
import { queueRemoval } from "../configs/steps.js";
import { fileNameFor } from "../turns.js";

/** Runs a deletion that must not take these files. The guards stay if the deletion may still be queued. */
export async function withGuards(
  files: string[],
  context: Context,
  deletion: () => Promise<Outcome>,
): Promise<Outcome> {
  for (const model of files)
    await overwrite({ name: guardOf(model, context), parameters: { model } }, context);
  const outcome = await deletion();
  if (outcome.state === "completed" || outcome.state === "failed") await removeGuards(files, context);
  return outcome;
}

/** A guard that a queued deletion left behind would keep its file for good. */
export async function removeGuards(files: string[], context: Context): Promise<void> {
  for (const name of files.map((file) => guardOf(file, context))) {
    if (!(await fileExists(`${name}.yaml`, context))) continue;
    // Emptied first, or its removal would take the file along.
    await overwrite({ name }, context);
    await context.uninterrupted().run(queueRemoval, { name });
  }
}

function guardOf(file: string, context: Context): string {
  return hiddenName(`spares-${fileNameFor(file, context)}`);
}
