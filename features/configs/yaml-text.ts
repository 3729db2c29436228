// Changes settings in YAML text by cutting and pasting, so that every other byte stays as its author wrote it.

import { isDeepStrictEqual } from "node:util";
import {
  type Document,
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseAllDocuments,
  stringify,
  type YAMLMap,
} from "yaml";
import { type JsonObject, valuesAt, withValueAt } from "../../runtime/core/json.js";
import { Failure } from "../../runtime/core/outcome.js";
import { asJson } from "./settings.js";

/** New values by dotted path. Null removes the setting. */
export type Changes = JsonObject;

const BY_HAND = "Ask the user to change that file by hand.";
const MOST_JOINS = 100;
/** Go refuses these in YAML, or takes them for line breaks, unless they are escaped. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** The settings that a config's text holds, with whole numbers as bigints so that no digit is lost. */
export function settingsOf(text: string): JsonObject {
  return parse(text).toJS();
}

export function settingsIfStandard(text: string): JsonObject | undefined {
  try {
    return settingsOf(text);
  } catch {
    return undefined;
  }
}

export function textOf(settings: JsonObject): string {
  return `${render(settings, "any")}\n`;
}

/** The text with these changes and no others. Throws where that cannot be done. */
export function edited(text: string, changes: Changes): string {
  if (text.includes("\r") && !text.includes("\n"))
    return edited(text.replaceAll("\r", "\n"), changes).replaceAll("\n", "\r");
  return Object.entries(changes).reduce((current, [path, value]) => change(current, path, value), text);
}

/** Whether LocalAI probably wrote this text itself, and so can rewrite it without harm: it sorts its keys. */
export function looksMachineWritten(text: string): boolean {
  const settings = settingsOf(text);
  const keys = Object.keys(settings);
  return !/(^|\s)#|^---/m.test(text) && isDeepStrictEqual(keys, keys.toSorted()) && !isFragile(settings);
}

/** LocalAI's YAML writer damages text that has a line break and starts with white space, such as "\nUser:". */
export function isFragile(value: unknown): boolean {
  if (typeof value === "string") return /^\s/.test(value) && value.includes("\n");
  return typeof value === "object" && value !== null && Object.values(value).some(isFragile);
}

/** Why LocalAI may no longer load this model from this text. */
export function problemWith(text: string, name: string): string | undefined {
  const document = firstDocument(text);
  const [error] = document?.errors ?? [];
  if (error) return `not standard YAML at line ${error.linePos?.[0].line}`;
  return nameIn(document, name) === name ? undefined : "its file now has another name";
}

/** The name as it is written, since LocalAI reads even `name: 1.10` as text. */
function nameIn(document: Document.Parsed | undefined, otherwise: string): string {
  const name = isMap(document?.contents) && document.contents.get("name", true);
  return isScalar(name) ? (name.source ?? otherwise) : otherwise;
}

/** Throws if the file holds several models, or one of another name. LocalAI would act on all of the file. */
export function requireOnlyModel(text: string, name: string): void {
  const document = firstDocument(text);
  const [contents, named] = [document?.contents, nameIn(document, name)];
  if (named === name && !isSeq(contents)) return;
  const cause = isSeq(contents)
    ? "a list of models, which LocalAI cannot change one by one"
    : `"${named}" by now`;
  throw new Failure(`The file of "${name}" holds ${cause}. Nothing was changed.`, { next: BY_HAND });
}

/**
 * LocalAI reads only the first document of a file. Unlike our parser, it ends a line at a bare CR, and lets a
 * quoted text or a bracketed list go on without indentation. Mending those moves no character's position.
 */
function firstDocument(text: string): Document.Parsed | undefined {
  const read = (source: string): Document.Parsed | undefined =>
    parseAllDocuments(source.replaceAll(/\r(?!\n)/g, "\n"), { merge: true, intAsBigInt: true })[0];
  const strict = read(text);
  let [document, joined] = [strict, text];
  for (let joins = 0; joins < MOST_JOINS; joins++) {
    const [error] = document?.errors ?? [];
    if (!error) return document;
    const at = joined.lastIndexOf("\n", error.pos[0] + 1);
    if (at < 0 || !/closing .quote|sufficiently indented/.test(error.message)) break;
    joined = `${joined.slice(0, at).replace(/\r$/, " ")} ${joined.slice(at + 1)}`;
    document = read(joined);
  }
  return strict;
}

function parse(text: string): Document.Parsed {
  const document = firstDocument(text);
  const [error] = document?.errors ?? [];
  if (document && !error && isMap(document.contents)) return document;
  // The parser's own message quotes the line, which may hold a secret.
  const cause = error
    ? `is not standard YAML at line ${error.linePos?.[0].line} (${error.code})`
    : "holds no settings";
  throw new Failure(`The config's file ${cause}. Nothing was changed.`, { next: BY_HAND });
}

function change(text: string, path: string, value: unknown): string {
  const document = parse(text);
  const keys = path.split(".");
  const before: JsonObject = document.toJS();
  if (value === null && valuesAt(before, path).length === 0 && !document.hasIn(keys)) return text;
  // `textOf` omits an undefined value, which removes the setting.
  const after = withValueAt(before, path, value ?? undefined);
  // Compared as JSON, where 1.0 and 1 are the same.
  const wanted = asJson(settingsOf(textOf(after)));
  const isWanted = (settings?: JsonObject): boolean =>
    settings !== undefined && isDeepStrictEqual(asJson(settings), wanted);
  if (isWanted(before)) return text;

  // Go down the path while the text has it. What is missing, or comes from an anchor, is written out whole.
  let map = document.contents as YAMLMap;
  let holder = after;
  let [key = "", ...rest] = keys;
  for (let inner = map.get(key, true); isMap(inner) && rest.length > 0; inner = map.get(key, true)) {
    map = inner;
    holder = holder[key] as JsonObject;
    [key = "", ...rest] = rest;
  }
  const right = candidates(text, map, key, holder[key]).filter((candidate) =>
    isWanted(settingsIfStandard(candidate)),
  );
  const result = right.find((candidate) => endsInOpenBlock(candidate) === endsInOpenBlock(text)) ?? right[0];
  if (result !== undefined) return result;
  throw new Failure(
    `${path} cannot change without other settings changing too, as when they share a YAML anchor. Nothing was changed.`,
    { next: BY_HAND },
  );
}

/** A block of text that ends the file without a line break. Our parser supplies one and LocalAI's does not. */
function endsInOpenBlock(text: string): boolean {
  if (text.endsWith("\n")) return false;
  const last = lastLeafOf(parse(text).contents);
  return isScalar(last) && /^BLOCK/.test(last.type ?? "") && last.range?.[1] === text.length;
}

/** Ways to give `key` this value in the map, or to remove it, the most natural first. */
function candidates(text: string, map: YAMLMap, key: string, value: unknown): string[] {
  const splice = (from: number, to: number, piece = ""): string =>
    text.slice(0, from) + piece + text.slice(to);
  const lineBreak = text.includes("\r\n") ? "\r\n" : "\n";
  const first = map.flow ? startOf(map) + 1 : startOf(map.items[0]?.key);
  const indent = " ".repeat(text.slice(lineStart(text, first), first).replace("\ufeff", "").length);
  const entry = map.flow
    ? render({ [key]: value }, "flow")
        .slice(1, -1)
        .trim()
    : render({ [key]: value }, "any").replaceAll("\n", lineBreak + indent);

  const pair = map.items.find((item) => isScalar(item.key) && item.key.value === key);
  if (pair) {
    const [from, to] = [startOf(pair.key), endOf(pair, text)];
    if (value !== undefined) return [splice(from, to, entry)];
    if (map.items.length === 1 && !map.flow) return [splice(from, to, "{}")];
    if (map.flow) return [splice(from, to + (/^\s*, ?/.exec(text.slice(to))?.[0].length ?? 0))];
    // The line goes too, unless a comment is left on it.
    const [restOfLine] = /^[ \t]*(\r?\n|$)/.exec(text.slice(to)) ?? [];
    if (restOfLine === undefined) return [splice(from, to)];
    const start = lineStart(text, from);
    const withBreakBefore = start > 0 ? [splice(start - lineBreak.length, lineEnd(text, to))] : [];
    return [...withBreakBefore, splice(from - indent.length, to + restOfLine.length)];
  }
  if (map.flow) return [splice(first, first, map.items.length > 0 ? `${entry}, ` : entry)];
  const end = lineEnd(text, endOf(map, text));
  // Adding at the end can change a block of text that ends the map, by moving the line breaks after it.
  return [splice(end, end, lineBreak + indent + entry), splice(first, first, entry + lineBreak + indent)];
}

function render(value: JsonObject, collectionStyle: "any" | "flow"): string {
  const text = stringify(value, {
    collectionStyle,
    // Quoted text on one line means the same to every parser, whatever it holds.
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
    lineWidth: 0,
  });
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.trimEnd().replaceAll(UNPRINTABLE, escaped);
}

function startOf(node: unknown): number {
  return (node as Node).range?.[0] ?? 0;
}

/** Where a node's last character is, leaving out the comments and blank lines that the parser counts in. */
function endOf(node: unknown, text: string): number {
  return text.slice(0, lastLeafOf(node).range?.[1]).trimEnd().length;
}

function lastLeafOf(node: unknown): Node {
  if (isPair(node)) return lastLeafOf(node.value ?? node.key);
  return isCollection(node) && !node.flow ? lastLeafOf(node.items.at(-1)) : (node as Node);
}

function lineStart(text: string, at: number): number {
  return text.slice(0, at).lastIndexOf("\n") + 1;
}

function lineEnd(text: string, at: number): number {
  return at + text.slice(at).search(/\r?\n|$/);
}
