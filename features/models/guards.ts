// When LocalAI deletes a model it spares only the files that another .yaml config has as its `model` or
// `mmproj`. It overlooks .yml files, draft models, adapters and options. So for as long as a deletion runs,
// we give each file that must stay a hidden config of its own: a guard.

import type { Context } from "../../runtime/core/feature.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { fileExists, hiddenName, overwrite } from "../configs/files.js";
import { removeFile } from "../configs/steps.js";
import { fileNameFor, inTurn } from "../turns.js";

/** Runs a deletion that must spare these files. The guards stay unless the deletion is known to have ended. */
export function sparing(
  files: string[],
  context: Context,
  deletion: () => Promise<Outcome>,
): Promise<Outcome> {
  // In sorted order, so that two deletions never wait for each other.
  const [file, ...others] = files.toSorted();
  if (file === undefined) return deletion();
  return inTurn(`file ${file}`, context, async () => {
    await overwrite({ name: guardOf(file, context), parameters: { model: file } }, context);
    const outcome = await sparing(others, context, deletion);
    if (outcome.state === "completed" || outcome.state === "failed") await release(file, context);
    return outcome;
  });
}

/** Removes any guard that an unfinished deletion left on these files, which would keep them for good. */
export async function releaseLeftovers(files: string[], context: Context): Promise<void> {
  for (const file of files) {
    if (await fileExists(`${guardOf(file, context)}.yaml`, context))
      await inTurn(`file ${file}`, context, () => release(file, context));
  }
}

async function release(file: string, context: Context): Promise<void> {
  const name = guardOf(file, context);
  const steady = context.uninterrupted();
  // Emptied first, or its removal would take the file along.
  await overwrite({ name }, steady);
  await steady.run(removeFile, { name });
}

function guardOf(file: string, context: Context): string {
  return hiddenName(`spares-${fileNameFor(file, context)}`);
}
