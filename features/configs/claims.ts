// LocalAI runs installs and deletions one at a time, so a job can write or delete hours after we checked that
// it was safe to. A job that outlasts its call therefore leaves a claim on its model and files, in the output
// folder, and changes that would collide with it are refused until it ends.

import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { getModelJob } from "../../generated/operations/get_model_job.js";
import type { Context } from "../../runtime/core/feature.js";
import { Failure, failed, type Outcome } from "../../runtime/core/outcome.js";
import { writeAtomically } from "../../runtime/files/outputs.js";
import { fileNameFor, inTurn } from "../turns.js";

/** Stands for the source of a file that a job will delete. */
export const DELETED = "";

/** For each file that a job writes, where its content comes from: a checksum or an address. */
export type Sources = Map<string, string>;

interface Claim {
  job_id: string;
  /** A hash of the source, since an address can hold a secret. */
  source: string;
}

/** Starts a job that writes or deletes these files, while no other call can start one on them. */
export function startJob(
  model: string | undefined,
  files: Sources,
  context: Context,
  start: () => Promise<Outcome>,
): Promise<Outcome> {
  const startAndClaim = async (): Promise<Outcome> => {
    for (const [file, source] of files) {
      const ours = fileNameFor(source, context);
      await refuseClaimed(fileItem(file), context, (theirs) => theirs !== ours);
    }
    const outcome = await start();
    const { job_id, state = "running" } = outcome;
    if (!job_id || state !== "running") return outcome;
    const items = [...files].map(([file, source]): [string, string] => [fileItem(file), source]);
    if (model) items.push([modelItem(model), ""]);
    for (const [item, source] of items) {
      const claim: Claim = { job_id, source: fileNameFor(source, context) };
      // The job has started, so its outcome matters more than a folder that cannot take the claim.
      await writeAtomically(folderOf(context), JSON.stringify(claim), () => fileNameFor(item, context)).catch(
        () => undefined,
      );
    }
    return outcome;
  };
  // Every call takes its turns in the same order, so that two never wait for each other.
  return [...files.keys()]
    .sort()
    .reduce((inner, file) => () => inTurn(fileItem(file), context, inner), startAndClaim)();
}

function fileItem(file: string): string {
  return `the file ${file}`;
}

export function modelItem(name: string): string {
  return `the model "${name}"`;
}

/** Throws if a queued deletion is going to take one of these files. */
export async function refuseDoomedFiles(files: string[], context: Context): Promise<void> {
  const deleted = fileNameFor(DELETED, context);
  for (const file of files) await refuseClaimed(fileItem(file), context, (source) => source === deleted);
}

export async function refuseClaimed(
  item: string,
  context: Context,
  collides: (source: string) => boolean = () => true,
): Promise<void> {
  const path = join(folderOf(context), fileNameFor(item, context));
  const claim: Claim | undefined = await readFile(path, "utf8").then(JSON.parse, () => undefined);
  if (!claim || !collides(claim.source)) return;
  const job = await context.lookUp(getModelJob, { uuid: claim.job_id }).catch((error: unknown) => {
    // LocalAI answers so for a job that it has forgotten in a restart.
    if (failed(error).status_code === 500) return null;
    throw error;
  });
  if (!job || job.processed) return rm(path, { force: true });
  throw new Failure(`Job ${claim.job_id} is still going to write or delete ${item}. Nothing was changed.`, {
    next: `Call get_model_job with {"uuid":"${claim.job_id}","wait":true}, and try again once it has ended.`,
  });
}

function folderOf({ settings }: Context): string {
  return join(settings.outputDir, ".claims");
}
