/** `call` is the outcome of a call that was pending, and `data` an answer that was shortened. */
export type ResultKind = "call" | "data";

/** The kind of a `result_id`, or undefined for any other text. */
export function kindOfResult(id: string): ResultKind | undefined {
  return /^(call|data)-[0-9a-f]{24}$/.exec(id)?.[1] as ResultKind | undefined;
}
