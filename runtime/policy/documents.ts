import { parseDocument } from "yaml";

/** The value that JSON or YAML text holds, or undefined when it is neither. */
export function embeddedDocument(text: string): unknown {
  try {
    const document = parseDocument(text, { merge: true, logLevel: "error" });
    return document.errors.length + document.warnings.length === 0 ? document.toJS() : undefined;
  } catch {
    return undefined;
  }
}
