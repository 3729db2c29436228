import { readdir, rm } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { fileAt, isVisiblyUnder, plainPath } from "../../runtime/files/file-root.js";
import { outputPath } from "../../runtime/files/outputs.js";
import { Tree } from "../../runtime/files/tree.js";
import { listed } from "../words.js";
import { statOf } from "./destination.js";
import { journalsFolder } from "./journal.js";
import { momentOf } from "./moments.js";
import { allOutputs, type Output } from "./outputs.js";
import { forgetRecord } from "./records.js";

interface Choice {
  older_than?: string;
  paths?: string[];
}

export async function wouldDelete(choice: Choice, context: Context): Promise<string> {
  const { chosen, tree } = await choose(choice, context);
  if (chosen.length === 0)
    throw new Failure(`No output is older than ${choice.older_than}. Nothing was changed.`);
  const names = listed(chosen.map(({ path }) => relative(tree.outputFolder, path)));
  return `delete ${chosen.length} of the files in ${tree.outputFolder} for good, ${bytesOf(chosen)} bytes in all: ${names}`;
}

export async function remove(
  choice: Choice,
  context: Context,
): Promise<Outcome & { deleted: number; freed_bytes: number }> {
  const { chosen, before } = await choose(choice, context);
  for (const { path } of chosen) {
    context.signal.throwIfAborted();
    await rm(path, { force: true });
    await forgetRecord(path, context);
  }
  if (!choice.paths) await removeJournals(before, context);
  return { ok: true, deleted: chosen.length, freed_bytes: bytesOf(chosen) };
}

/** Only what we made, and only in the output folder: a file that was saved elsewhere is the user's. */
async function choose(
  { older_than: age, paths }: Choice,
  context: Context,
): Promise<{ chosen: Output[]; before: number; tree: Tree }> {
  if (!age && !paths?.length) throw new Failure("Give older_than or paths. Nothing was changed.");
  const before = age ? momentOf("older_than", age) : Number.POSITIVE_INFINITY;
  const tree = await Tree.of(context.folders);
  const outputs = (await allOutputs(tree, context)).filter(({ path }) =>
    isVisiblyUnder(tree.outputFolder, path),
  );
  const named = new Set<Output>();
  const byPath = new Map(outputs.map((output) => [output.path, output]));
  for (const given of paths ?? []) {
    const file = await fileAt(
      outputPath(given, tree.outputFolder) ?? plainPath(given),
      tree.roots.toReversed(),
    );
    const output = file && byPath.get(file.path);
    if (!output) {
      throw new Failure(
        `"${basename(given)}" is not a generated file in ${tree.outputFolder}. Nothing was changed.`,
        {
          next: "list_outputs has their names. What save_as put elsewhere is never deleted.",
        },
      );
    }
    named.add(output);
  }
  return {
    chosen: (paths?.length ? [...named] : outputs).filter(({ madeAt }) => madeAt < before),
    before,
    tree,
  };
}

/** A journal holds a copy of its batch's rows. Without it, a repeat of that batch asks before it replaces anything. */
async function removeJournals(before: number, context: Context): Promise<void> {
  for (const name of await readdir(journalsFolder(context)).catch(() => [])) {
    const folder = join(journalsFolder(context), name);
    if (((await statOf(folder))?.mtimeMs ?? before) < before)
      await rm(folder, { recursive: true, force: true });
  }
}

function bytesOf(outputs: Output[]): number {
  return outputs.reduce((sum, { size }) => sum + size, 0);
}
