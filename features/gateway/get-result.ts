import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import type { Outcome } from "../../runtime/core/outcome.js";
import { type Call, defineHelper } from "../../runtime/core/tool.js";
import { kindOfResult } from "../../runtime/results/result-id.js";

/** Escaping can double a page, which must still fit in one result. */
const PAGE_BYTES = 11_000;

export const getResult = defineHelper<{ id: string; offset?: number }>({
  name: "get_result",
  description: "Get the outcome of a pending call, or read on in a shortened answer, by its result_id.",
  words: [
    "pending result",
    "rest of the answer",
    "truncated output",
    "continue reading",
    "is my generation done",
    "next page of a long result",
    "the output was cut off",
    "pick up a slow call by its result id",
    "show the remainder of the shortened answer",
    "is the pending image or video ready",
    "read more of the output",
    "the call said pending so get its outcome",
    "fetch the remaining part",
  ],
  effect: "read",
  groups: ["gateway"],
  // What it reads was masked before it was saved.
  verbatim: true,
  properties: {
    id: { type: "string", description: "The result_id" },
    offset: { type: "integer", minimum: 0, description: "next_offset from the last page" },
  },
  required: ["id"],
  async run({ id, offset = 0 }, call: Call): Promise<Outcome> {
    const { awaitDeferred, unknownResult } = await import("../../runtime/files/pending.js");
    const kind = kindOfResult(id);
    if (kind === "call") return awaitDeferred(id, call);
    if (!kind) throw unknownResult(id);

    const { readSlice } = await import("../../runtime/files/outputs.js");
    const { resultsFolder } = await import("../../runtime/files/results.js");
    const path = join(resultsFolder(call.settings), `${id}.json`);
    const [bytes, total] = await readSlice(path, offset, PAGE_BYTES).catch(() => {
      throw unknownResult(id);
    });
    // The decoder holds back a character that the page cuts through; the next page starts with it.
    const text = new StringDecoder().write(bytes);
    const next = offset + Buffer.byteLength(text);
    return { ok: true, total_bytes: total, ...(next < total && { next_offset: next }), text };
  },
});
