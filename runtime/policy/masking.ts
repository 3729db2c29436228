import { isObject, mapValues, parseJson } from "../core/json.js";
import { embeddedDocument } from "./documents.js";
import { isHarmless, isSecretName, MASK, maskText } from "./secret-text.js";

/** Holders whose every value may be a credential, whatever it is called. */
const SECRET_HOLDER = /^(env|args|connectors?)$|headers$/i;
const HARMLESS_HEADER =
  /^((accept|content|cache|x-content|x-frame|referrer)(-[a-z-]+)?|connection|date|host|user-agent|vary|x-correlation-id)$/i;
/** Fields in which LocalAI keeps a whole JSON or YAML document as text. */
const DOCUMENT_KEY = /^(remote|stdio|config|config_file)$/;
const MAX_DEPTH = 100;

/** A copy of a value from LocalAI with its credentials hidden. Masking twice changes nothing more. */
export function maskSecrets<Value>(value: Value): Value {
  return mask(value, "", false, 0) as Value;
}

function mask(value: unknown, key: string, secret: boolean, depth: number): unknown {
  if (value === MASK || depth > MAX_DEPTH) return MASK;
  if (secret && (typeof value === "string" || typeof value === "number")) {
    return isHarmless(key, String(value)) ? value : MASK;
  }
  if (typeof value === "string") return maskString(value, key, depth);
  if (Array.isArray(value)) return value.map((item) => mask(item, key, secret, depth + 1));
  if (!isObject(value)) return value;
  return mapValues(value, (inner, name) => {
    if (key === "webhooks" && name === "url") return maskWebhookUrl(inner);
    const isHolder = SECRET_HOLDER.test(name) && typeof inner !== "number";
    const hide = secret ? !HARMLESS_HEADER.test(name) : isHolder || isSecretName(name);
    return mask(inner, name, hide, depth + 1);
  });
}

function maskString(given: string, key: string, depth: number): string {
  const text = key === "body" ? decodedBody(given) : given;
  const json = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  const document = json ?? (DOCUMENT_KEY.test(key) ? embeddedDocument(text) : undefined);
  if (typeof document !== "object" || document === null) {
    // An MCP server list that cannot be read may hold a secret anywhere.
    return text && (key === "remote" || key === "stdio") ? MASK : maskText(text);
  }
  const masked = JSON.stringify(mask(document, key, false, depth + 1));
  if (masked !== JSON.stringify(document)) return masked;
  // Parsing dropped any YAML comments, and those may hold a secret too.
  return json ? text : maskText(text);
}

/** Traces carry bodies as base64, which our patterns cannot read but a model can. */
function decodedBody(text: string): string {
  if (text.length % 4 !== 0 || /[^A-Za-z0-9+/=]/.test(text)) return text;
  const decoded = Buffer.from(text, "base64").toString();
  return /^\s*[[{]|^(data|event):/.test(decoded) ? decoded : text;
}

/** With most webhook services the path is the credential. */
function maskWebhookUrl(url: unknown): unknown {
  if (typeof url !== "string" || url === "") return url;
  return /^https?:/.test(url) && URL.canParse(url) ? `${new URL(url).origin}/${MASK}` : MASK;
}
