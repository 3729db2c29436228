import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import * as z from "zod";
import { tool } from "../../runtime/core/feature.js";
import { readSlice } from "../../runtime/files/outputs.js";
import { awaitDeferred, unknownResult } from "../../runtime/files/pending.js";
import { kindOfResult, resultsFolder } from "../../runtime/files/results.js";

/** Escaping can double a page, which must still fit in one result. */
const PAGE_BYTES = 11_000;

export const getResult = tool({
  name: "get_result",
  description: "Get the outcome of a pending call, or read on in a shortened answer, by its result_id.",
  effect: "read",
  groups: ["gateway"],
  // What it reads was masked before it was saved.
  verbatim: true,
  runsWhenBusy: true,
  input: z.object({
    id: z.string().describe("The result_id"),
    offset: z.int().min(0).optional().describe("next_offset from the last page"),
  }),
  async run({ id, offset = 0 }, context) {
    const kind = kindOfResult(id);
    if (kind === "call") return awaitDeferred(id, context);
    if (!kind) throw unknownResult(id);

    const path = join(resultsFolder(context.settings), `${id}.json`);
    const [bytes, total] = await readSlice(path, offset, PAGE_BYTES).catch(() => {
      throw unknownResult(id);
    });
    // The decoder holds back a character that the page cuts through; the next page starts with it.
    const text = new StringDecoder().write(bytes);
    const next = offset + Buffer.byteLength(text);
    return { ok: true, total_bytes: total, ...(next < total && { next_offset: next }), text };
  },
});
