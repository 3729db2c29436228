import { parseDocument } from "yaml";

/** Far above any real config. Resolving YAML aliases takes more than linear time. */
const LONGEST_DOCUMENT = 256 * 1024;
/** LocalAI's YAML parser ends a line at these and ours does not, so a setting could hide in a comment. */
const OLD_LINE_BREAK = /[\x85\u2028\u2029]|\r(?!\n)/;

/** The value that JSON or YAML text holds, or undefined unless LocalAI would read it as we do. */
export function embeddedDocument(text: string): unknown {
  if (text.length > LONGEST_DOCUMENT || OLD_LINE_BREAK.test(text)) return undefined;
  try {
    const document = parseDocument(text, {
      schema: "core",
      merge: true,
      // A tag such as !!binary could disguise a key. Left unresolved it gives a warning, and we give up.
      resolveKnownTags: false,
      // LocalAI refuses repeated keys itself, and looking for them is quadratic.
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: "error",
    });
    if (document.errors.length + document.warnings.length > 0) return undefined;
    // This throws on a document that holds itself through an alias.
    return JSON.parse(JSON.stringify(document));
  } catch {
    return undefined;
  }
}
