// LocalAI answers a write to a vector store with an empty 200, whatever it did. Reading the keys first tells.

import { deleteStoredVectors } from "../../generated/operations/delete_stored_vectors.js";
import {
  getStoredVectors,
  type Request,
  type Response,
} from "../../generated/operations/get_stored_vectors.js";
import { storeVectors } from "../../generated/operations/store_vectors.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { step } from "../step.js";

type Entries = Request["request"];

const readEntries = step<Request, Response, "read">(getStoredVectors, { effect: "read" });

export const countReplacedVectors = hook(storeVectors, async (input, next, context) => {
  const request = await withKeysInHand(input.request, context);
  const replaced = await countStored(request, context);
  const outcome = await next({ ...input, request });
  if (!outcome.ok || replaced === 0) return outcome;
  const note = `The store already held ${replaced} of these vectors. Their old texts were replaced.`;
  return { ...outcome, data: { replaced }, note };
});

export const countDeletedVectors = hook(
  deleteStoredVectors,
  async (input, next, context) => {
    const request = await withKeysInHand(input.request, context);
    const deleted = await countToDelete(request, context);
    const outcome = await next({ ...input, request });
    return outcome.ok ? { ...outcome, data: { deleted } } : outcome;
  },
  async ({ request }, context) => {
    const count = await countToDelete(request, context);
    return `remove ${count} ${count === 1 ? "entry" : "entries"} from ${nameOfStore(request.store)} for good`;
  },
);

/** Two requests need the keys, and a file of them should be fetched only once. */
async function withKeysInHand<Given extends Entries>(request: Given, context: Context): Promise<Given> {
  if (typeof request.keys !== "string") return request;
  return { ...request, keys: context.referTo(await context.readFile("request.keys", request.keys, "any")) };
}

async function countStored({ keys, store, backend }: Entries, context: Context): Promise<number> {
  const found = await context.read(readEntries, { request: { keys, store, backend } });
  return found?.values?.length ?? 0;
}

async function countToDelete(request: Entries, context: Context): Promise<number> {
  const count = await countStored(request, context);
  if (count > 0) return count;
  throw new Failure(`None of these vectors is in ${nameOfStore(request.store)}. Nothing was deleted.`, {
    next: "Check the store's name. Keys must match exactly: find_similar_vectors with full: true gives them.",
  });
}

export function nameOfStore(store?: string): string {
  return store ? `the vector store "${store}"` : "the default vector store";
}
