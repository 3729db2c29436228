// Writes masked values back into YAML text, so that its layout, comments and prompts stay as they were.

import { isDeepStrictEqual } from "node:util";
import { isMap, isScalar, isSeq, parseDocument, type Scalar } from "yaml";
import { isObject, own } from "../core/json.js";
import { embeddedDocument } from "./documents.js";
import { maskSetting } from "./secret-text.js";

/** `text` with the values of `masked`, which is its own document after masking. */
export function maskedYaml(text: string, masked: unknown): string {
  const { contents } = parseDocument(text, { uniqueKeys: false, logLevel: "error" });
  let edited = "";
  let copiedTo = 0;
  for (const [scalar, value] of scalarsOf(contents, masked)) {
    const [start = copiedTo, end = copiedTo] = scalar.range ?? [];
    edited += maskComments(text.slice(copiedTo, start)) + sourceFor(scalar, value, text.slice(start, end));
    copiedTo = end;
  }
  edited += maskComments(text.slice(copiedTo));
  // A secret that is reached through an alias has no text of its own to replace. JSON is YAML too.
  return isDeepStrictEqual(embeddedDocument(edited), masked) ? edited : JSON.stringify(masked);
}

/** Each key and value in the order of the text, with what it is to become. */
function* scalarsOf(node: unknown, masked: unknown): Generator<[Scalar, unknown]> {
  if (isScalar(node)) yield [node, masked];
  if (isSeq(node)) {
    for (const [index, item] of node.items.entries())
      yield* scalarsOf(item, Array.isArray(masked) ? masked[index] : null);
  }
  if (!isMap(node)) return;
  for (const { key, value } of node.items) {
    if (isScalar(key)) yield [key, key.value];
    yield* scalarsOf(value, isObject(masked) ? own(masked, String(key)) : null);
  }
}

function sourceFor(scalar: Scalar, value: unknown, source: string): string {
  const isBlock = scalar.type === "BLOCK_LITERAL" || scalar.type === "BLOCK_FOLDED";
  const [header = "", indent = ""] = isBlock ? (/^.*\r?\n( *)/.exec(source) ?? []) : [];
  // Compared as JSON, which is how the document was read: there `.inf` is null.
  if (JSON.stringify(value) === JSON.stringify(scalar.value))
    return maskComments(header) + source.slice(header.length);
  if (scalar.type === "BLOCK_LITERAL" && typeof value === "string" && value.endsWith("\n")) {
    return maskComments(header) + value.replace(/\n(?=.)/g, `\n${indent}`);
  }
  return JSON.stringify(value ?? null) + (isBlock ? "\n" : "");
}

/** A comment often holds an old setting, secret and all. */
function maskComments(textWithoutValues: string): string {
  return textWithoutValues.replace(/#.*/g, (comment) => maskSetting(comment, "any"));
}
