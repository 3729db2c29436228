// Makes the bodies in LocalAI's traces readable, so that masking can tell their prompts from their secrets.

import { parseJson } from "../core/json.js";

const CUT_NOTICE = /\.\.\.\[truncated, \d+ bytes\]$/;
/** No real body is nested deeper, and writing a far deeper one out again would exhaust the stack. */
const MOST_OPEN_BRACKETS = 100;

/** Traces carry bodies as base64, which our patterns cannot read but a model can. */
export function decodedBody(text: string): string {
  if (text.length % 4 !== 0 || /[^A-Za-z0-9+/=]/.test(text)) return text;
  const decoded = Buffer.from(text, "base64").toString();
  const isJsonStreamOrForm = /^\s*[[{]|^(data|event):|^[\w.-]+=[\w%]/.test(decoded);
  return isJsonStreamOrForm ? decoded : text;
}

/** The value of JSON text that LocalAI cut short, as far as it goes. Undefined for any other text. */
export function parseCutJson(cut: string): unknown {
  const text = cut.replace(CUT_NOTICE, "");
  const closers: string[] = [];
  let inString = false;
  // An escape is matched whole, so that `\"` does not end a string.
  for (const [mark] of text.matchAll(/\\.|["[\]{}]/g)) {
    if (mark === '"') inString = !inString;
    else if (inString) continue;
    else if (mark === "{" || mark === "[") closers.push(mark === "{" ? "}" : "]");
    else closers.pop();
  }
  if (closers.length > MOST_OPEN_BRACKETS) return undefined;
  const start = inString ? `${text.replace(/(?<!\\)\\(u[\da-f]{0,3})?$/i, "")}"` : text;
  const end = closers.reverse().join("");
  // The cut came after a value, after a name, after a colon, or after a comma.
  for (const filler of ["", ":null", "null", '"":null']) {
    const value = parseJson(start + filler + end);
    if (value !== undefined) return value;
  }
  return undefined;
}
