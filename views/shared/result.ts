import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import type { Failed, Outcome } from "../../runtime/core/outcome.js";

export interface Result<Kind extends Outcome = Outcome> {
  outcome: Kind;
  /** The blocks after the first, which hold media that was small enough. */
  blocks: ContentBlock[];
}

/** Reads a tool result, also one that the host has flattened into a text with a line for each block. */
export function readResult({ content: [first, ...blocks] }: CallToolResult): Result {
  const text = first?.type === "text" ? first.text.trim() : "";
  const [outcome, ...flattened] = text.split("\n").map(objectIn);
  // Text that is not ours is the host's own account of why the call failed.
  if (!outcome) return { outcome: { ok: false, error: text || "The result was empty." }, blocks };
  return {
    outcome: outcome as Outcome,
    blocks: [...blocks, ...(flattened.filter(Boolean) as ContentBlock[])],
  };
}

/** What went wrong, for a person. The outcome's `next` is advice for the model, and is never shown. */
export function causeOf({ error, validation_errors: problems = [] }: Failed): string {
  return [error, ...problems].join(" ");
}

function objectIn(line: string): object | undefined {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
