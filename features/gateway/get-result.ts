import { StringDecoder } from "node:string_decoder";
import * as z from "zod";
import { type Context, tool } from "../../runtime/core/feature.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { readSlice } from "../../runtime/files/outputs.js";
import { awaitDeferred, unknownResult } from "../../runtime/files/pending.js";
import { kindOfResult, MOST_CHARACTERS, readPage, resultPath } from "../../runtime/files/results.js";

const SLICE_BYTES = MOST_CHARACTERS - 200;

export const getResult = tool({
  name: "get_result",
  description: "Get the outcome of a pending call, or read on in a shortened answer, by its result_id.",
  effect: "read",
  groups: ["gateway", "everyday"],
  // What it reads was masked before it was saved.
  verbatim: true,
  runsWhenBusy: true,
  input: z.object({
    result_id: z.string().optional(),
    page: z.int().min(2).optional().describe("Of a shortened answer; default 2"),
    id: z
      .string()
      .optional()
      .describe("The result_id. Without page, reads the saved JSON itself from its start"),
    offset: z
      .int()
      .min(0)
      .optional()
      .describe("Reads the saved JSON itself from this byte: 0, then each next_offset"),
  }),
  unadvertised: ["id", "offset"],
  async run({ result_id: resultId, id = resultId, page, offset }, context): Promise<Outcome> {
    if (id === undefined) throw new Failure("get_result needs a result_id.");
    const kind = kindOfResult(id);
    if (kind === "call") return awaitDeferred(id, context);
    if (!kind) throw unknownResult(id);

    // Programs join the slices that `id` and `offset` give, and parse them. Vectors have no other form.
    const wantsPage = page !== undefined || (resultId !== undefined && offset === undefined);
    const found = wantsPage
      ? await readPage(id, page ?? 2, context.settings).catch(() => undefined)
      : undefined;
    if (typeof found === "number") throw new Failure(`The last page is ${found}.`);
    return found ? { ok: true, ...found } : readJsonText(id, offset ?? 0, context);
  },
});

async function readJsonText(
  id: string,
  offset: number,
  { settings }: Context,
): Promise<Outcome & { total_bytes: number }> {
  const [bytes, total] = await readSlice(resultPath(id, settings), offset, SLICE_BYTES).catch(() => {
    throw unknownResult(id);
  });
  // The decoder holds back a character that the slice cuts through; the next slice starts with it.
  const upTo = (end: number): string => new StringDecoder().write(bytes.subarray(0, end));
  const escapes = JSON.stringify(upTo(SLICE_BYTES)).length - upTo(SLICE_BYTES).length;
  // Escaping at most doubles JSON, so half a slice always fits.
  const text = upTo(Math.max(SLICE_BYTES - escapes, SLICE_BYTES / 2));
  const next = offset + Buffer.byteLength(text);
  return { ok: true, total_bytes: total, ...(next < total && { next_offset: next }), text };
}
