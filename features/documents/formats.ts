import { Failure } from "../../runtime/core/outcome.js";

/** The largest file of each format that is read. HTML takes many times its size to parse. */
export const MOST_MIB = { text: 16, HTML: 8, DOCX: 32, PDF: 32 };

export type Format = keyof typeof MOST_MIB;

/** What the parsing thread is given: a path, the bytes of a file that has none, or HTML that is decoded already. */
export interface Job {
  name: string;
  format: Exclude<Format, "text">;
  source: { path: string } | { bytes: Uint8Array } | { html: string };
}

export type Parsed = { text: string } | { error: string; next?: string };

/** The thread's exit code when a document has unpacked to more than it may hold. */
export const OUT_OF_ROOM = 3;

export const ASK_FOR_PARTS = "Ask the user for it in smaller parts.";

export function tooLarge(name: string, format: Format): Failure {
  return new Failure(`${name} is over the limit of ${MOST_MIB[format]} MiB for ${format}`, {
    next: ASK_FOR_PARTS,
  });
}
