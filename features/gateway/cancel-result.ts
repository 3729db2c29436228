import * as z from "zod";
import { tool } from "../../runtime/core/feature.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { askToStop, awaitDeferred } from "../../runtime/files/pending.js";
import { kindOfResult } from "../../runtime/files/results.js";

export const cancelResult = tool({
  name: "cancel_result",
  description: "Stop a pending call by its result_id. If it has already finished, returns its outcome.",
  // A read-only server must be able to stop a generation. Stopping a job passes policy in the stopped call.
  effect: "read",
  groups: ["gateway", "everyday"],
  // What it reads was masked before it was saved.
  verbatim: true,
  runsWhenBusy: true,
  input: z.object({ result_id: z.string() }),
  otherNames: { id: "result_id" },
  async run({ result_id: id }, context): Promise<Outcome> {
    if (kindOfResult(id) !== "call") {
      throw new Failure(`"${id.slice(0, 80)}" is not the result_id of a pending call.`, {
        next: "For a job_id, use pause_download, cancel_agent_job or cancel_response.",
      });
    }
    await askToStop(id, context.settings);
    const outcome = await awaitDeferred(id, context);
    if (outcome.ok === false && outcome.stopped !== undefined) {
      const { error, next: _, ...rest } = outcome;
      return outcome.stopped ? { ...rest, ok: true, note: error } : outcome;
    }
    if (outcome.ok === undefined && !outcome.job_id) {
      return { ...outcome, note: "It was asked to stop, which is not yet confirmed." };
    }
    return { ...outcome, note: `Nothing was cancelled: the call had ended. ${outcome.note ?? ""}`.trim() };
  },
});
