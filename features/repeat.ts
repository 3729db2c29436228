// Asked for `n` results, LocalAI runs the model n times with one seed, so they are all alike. A chat then
// keeps only the last, and a stream runs them together. So we ask for one at a time.

import type { Context } from "../runtime/core/feature.js";
import { Failure, type Outcome } from "../runtime/core/outcome.js";

const MOST_RESULTS = 16;
const LARGEST_SEED = 0x7fffffff;

interface Repeatable {
  n?: number;
  seed?: number;
}

/** A request for each of the `n` results. The first keeps the seed, and the others count up from it. */
export function oneEach<Request extends Repeatable>(request: Request): Request[] {
  const { n = 1, seed = 0 } = request;
  if (n > MOST_RESULTS)
    throw new Failure(`n: at most ${MOST_RESULTS} in one call. Nothing was sent.`, {
      next: "For more, call again with another seed.",
    });
  return Array.from({ length: n }, (_, at: number): Request => {
    return { ...request, n: undefined, seed: at === 0 ? seed : (seed + at) & LARGEST_SEED };
  });
}

/** Sends the requests in turn, up to the first that fails. Gives that or the last outcome, and all of them. */
export async function sendInTurn<Request, Data>(
  requests: Request[],
  send: (request: Request) => Promise<Outcome<Data>>,
  context: Context,
): Promise<{ last: Outcome<Data>; all: Outcome<Data>[] }> {
  const all: Outcome<Data>[] = [];
  let last: Outcome<Data> = { ok: true };
  for (const request of requests) {
    const done = all.length;
    context.progress(`Request ${done + 1} of ${requests.length}`);
    last = await send(request);
    all.push(last);
    if (last.ok !== false) continue;
    if (done > 0)
      last = { ...last, note: `The first ${done} of ${requests.length} were done, and are kept here.` };
    break;
  }
  return { last, all };
}
