// Walks a value from LocalAI and hides its secrets. Three things decide: the place where a value sits
// (places.ts), its name (secret-names.ts), and what it looks like (secret-values.ts, secret-text.ts).

import { isObject, type JsonObject, mapValues, parseJson } from "../core/json.js";
import { embeddedDocument } from "./documents.js";
import { maskedYaml } from "./masked-yaml.js";
import { isSettings, type Place, placeOf } from "./places.js";
import {
  describesSecret,
  namesIdentifier,
  type Suspicion,
  suspicionOf,
  suspicionOfSetting,
} from "./secret-names.js";
import { maskDescription, maskSetting, maskText } from "./secret-text.js";
import { isSecret, looksRandom, MASK } from "./secret-values.js";
import { decodedBody, parseCutJson } from "./trace-bodies.js";

/** Fields in which LocalAI keeps a whole JSON or YAML document as text. */
const DOCUMENT_KEY = /^(remote|stdio|config|config_file)$/;
/** An entry of `options` or `overrides`: `name:value` or `name=value`. */
const OPTION = /^(\s*([\w.-]+) ?[:=] *)(.*)$/s;
const MAX_DEPTH = 100;

/** Where the walk stands. The items of a list share the position of the list. */
interface Position {
  key: string;
  place: Place;
  suspicion: Suspicion;
  depth: number;
}

/** A copy of a value from LocalAI with its credentials hidden. Masking twice changes nothing more. */
export function maskSecrets<Value>(value: Value): Value {
  return mask(value, { key: "", place: "ordinary", suspicion: "none", depth: 0 }) as Value;
}

function mask(value: unknown, outer: Position): unknown {
  if (outer.place === "verbatim") return value;
  if (value === MASK || outer.depth > MAX_DEPTH) return MASK;
  const at = { ...outer, depth: outer.depth + 1 };
  if (typeof value === "string" || typeof value === "number") {
    if (isSecret(at.key, String(value), at.suspicion)) return MASK;
    return typeof value === "string" ? maskString(value, at) : value;
  }
  if (Array.isArray(value)) return value.map((item, index) => maskItem(item, value[index - 1], at));
  if (!isObject(value)) return value;
  // A table such as `api_keys: {<key>: <owner>}` has its secrets in the names.
  if (at.suspicion === "certain" && Object.keys(value).some(looksRandom)) return MASK;
  return mapValues(value, (inner, key) => mask(inner, positionOf(key, value, at)));
}

function positionOf(key: string, holder: JsonObject, outer: Position): Position {
  const { depth } = outer;
  const place = placeOf(key, holder, outer.place);
  if (place === "secret" || place === "headers") return { key, place, suspicion: "certain", depth };
  // In `{name: "api_key", value: "..."}` the value goes by the name beside it.
  const label = key === "value" ? (holder.name ?? holder.key) : key;
  const name = typeof label === "string" ? label : key;
  const suspicion = isSettings(place) ? suspicionOfSetting(name) : suspicionOf(name);
  const isPartOfSecret =
    outer.place !== "headers" && (outer.suspicion === "certain" || outer.suspicion === "likely");
  if (!isPartOfSecret || suspicion === "certain" || describesSecret(key))
    return { key, place, suspicion, depth };
  return { ...outer, key };
}

/** Lists of settings hold names as text: `["api_key:abc"]`, or `["--api-key", "abc"]`. */
function maskItem(item: unknown, previous: unknown, at: Position): unknown {
  if (typeof item !== "string" || !isSettings(at.place) || at.suspicion !== "none") return mask(item, at);
  const maskAs = (name: string, value: string): unknown =>
    mask(value, positionOf(name, { [name]: value }, at));
  if (typeof previous === "string" && /^--[\w-]+$/.test(previous) && !item.startsWith("-")) {
    return maskAs(previous, item);
  }
  const [, label, name, value] = OPTION.exec(item) ?? [];
  if (!name || !value) return mask(item, at);
  const isUrl = value.startsWith("//") && suspicionOf(name) === "none";
  return isUrl ? mask(item, at) : `${label}${maskAs(name, value)}`;
}

function maskString(given: string, at: Position): string {
  if (at.place === "prompt-parts" && /\s/.test(given.replaceAll(MASK, ""))) return given;
  // A payload template stays text, since it is JSON only once it is filled in.
  if (at.key === "payload_template") return maskFreeText(given, at);
  const text = at.key === "body" ? decodedBody(given) : given;
  if (at.place === "exchange" && /^(data|event):/.test(text)) return maskEventStream(text, at);
  const json = jsonIn(text, at);
  if (json) {
    const masked = JSON.stringify(mask(json, at));
    return masked === JSON.stringify(json) ? text : masked;
  }
  const yaml = DOCUMENT_KEY.test(at.key) ? embeddedDocument(text) : undefined;
  if (typeof yaml === "object" && yaml !== null) return maskedYaml(text, mask(yaml, at));
  // An MCP server list that cannot be read may hold a secret anywhere.
  return text && (at.key === "remote" || at.key === "stdio") ? MASK : maskFreeText(text, at);
}

function jsonIn(text: string, { place }: Position): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  return parseJson(text) ?? (place === "exchange" ? parseCutJson(text) : undefined);
}

function maskEventStream(text: string, at: Position): string {
  return text.replace(
    /^(data: ?|event: ?)?(.+)$/gm,
    (_line, field = "", rest: string) => field + mask(rest, { ...at, key: "" }),
  );
}

function maskFreeText(text: string, { key, place }: Position): string {
  if (place === "description") return maskDescription(text);
  if (!isSettings(place) || namesIdentifier(key)) return maskText(text);
  // A webhook's address without a scheme cannot be split into a host and a path.
  if (place === "webhook" && key === "url" && text && !text.includes("://")) return MASK;
  return maskSetting(text, place === "mcp-server" || place === "webhook" ? place : "any");
}
