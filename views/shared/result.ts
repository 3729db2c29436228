import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import type { Outcome } from "../../runtime/core/outcome.js";

const ADVICE_TO_MODELS =
  / (Quote this to the user|If no argument is at fault[^.]*|Mend them and call again)\./;

export interface Result {
  outcome: Outcome;
  /** The blocks after the first, which hold media that was small enough. */
  blocks: ContentBlock[];
}

/** Reads a tool result, also one that the host has flattened into a text with a line for each block. */
export function readResult({ content: [first, ...blocks] }: CallToolResult): Result {
  const text = first?.type === "text" ? first.text.trim() : "";
  const [outcome, ...flattened] = text.split("\n").map(objectIn);
  // Text that is not ours is the host's own account of why the call failed.
  if (!outcome) return { outcome: { ok: false, error: text || "The result was empty." }, blocks };
  // The reader here is the user.
  outcome.error &&= [outcome.error.replace(ADVICE_TO_MODELS, ""), outcome.validation_errors ?? []]
    .flat()
    .join(" ");
  return { outcome, blocks: [...blocks, ...(flattened.filter(Boolean) as ContentBlock[])] };
}

function objectIn(line: string): Outcome | undefined {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
