import { isObject, mapValues, parseJson } from "../json.js";
import { embeddedDocument } from "./documents.js";

export const MASK = "[hidden secret]";

const SECRET_WORD =
  "(?:token|secret|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?keys?|authorization|" +
  "cookie|credentials?|jwt|user_seed|signature)";
const SECRET_KEY = new RegExp(`${SECRET_WORD}$`, "i");
/** A tokenizer's special tokens are no credentials. */
const TOKENIZER_KEY = /(bos|eos|eot|pad|unk|sep|stop|start|end|first|per)[_-]?token$/i;
/** Holders whose every value may be a credential, whatever it is called. */
const SECRET_HOLDER = /^(env|args|connectors?)$|headers$/i;
const HARMLESS_HEADER = /^(accept(-\w+)?|content-(type|length|encoding)|user-agent|host|date|vary)$/i;
/** Fields in which LocalAI keeps a whole JSON or YAML document as text. */
const DOCUMENT_KEY = /^(remote|stdio|config|config_file)$/;
const MAX_DEPTH = 100;

// Each pattern starts at a literal and repeats within bounds, so that time stays linear.
const URL_CREDENTIALS = /(:\/\/)[^\s/?#"']{1,2048}@/g;
const URL_SECRET_PARAMETER = /([?&](?:key|sig|auth|code)=)[^\s&#"'[][^\s&#"']*/gi;
const AUTH_SCHEME = /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=_-])[\w.~+/=-]{8,}/g;
const KNOWN_TOKEN = /\b(?:hf_|sk-|gh[pousr]_|github_pat_|xox[abp]-)[\w-]{16,}/g;
const ASSIGNMENT = new RegExp(
  `(${SECRET_WORD}\\\\?["']?[ \\t]{0,4}[:=][ \\t]{0,4}(?:(?:Bearer|Basic) )?|--[\\w-]{0,32}${SECRET_WORD} )` +
    `(?!\\\\?["']?(?:(?:Bearer|Basic) )?\\[hidden)(\\\\?"[^"\\n]{1,4096}"|'[^'\\n]{1,4096}'|[^\\s&,;"'{}]+)`,
  "gi",
);

/** A copy of a value from LocalAI with its credentials hidden. Masking twice changes nothing more. */
export function maskSecrets<Value>(value: Value): Value {
  return mask(value, "", false, 0) as Value;
}

function mask(value: unknown, key: string, secret: boolean, depth: number): unknown {
  if (depth > MAX_DEPTH) return MASK;
  if (secret && value && (typeof value === "string" || typeof value === "number")) return MASK;
  if (typeof value === "string") return value && maskString(value, key, depth);
  if (Array.isArray(value)) return value.map((item) => mask(item, key, secret, depth + 1));
  if (!isObject(value)) return value;
  return mapValues(value, (inner, name) => {
    if (key === "webhooks" && name === "url") return maskWebhookUrl(inner);
    const hide = secret ? !HARMLESS_HEADER.test(name) : isSecretName(name) || SECRET_HOLDER.test(name);
    return mask(inner, name, hide, depth + 1);
  });
}

function isSecretName(name: string): boolean {
  return SECRET_KEY.test(name) && !TOKENIZER_KEY.test(name);
}

function maskString(text: string, key: string, depth: number): string {
  // Traces carry request and response bodies as base64, which would hide a secret from us and not from a model.
  if (key === "body" && text.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(text)) {
    const decoded = Buffer.from(text, "base64").toString();
    if (/^\s*[[{]|^(data|event):/.test(decoded)) return maskString(decoded, "", depth + 1);
  }
  const json = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  const document = json ?? (DOCUMENT_KEY.test(key) ? embeddedDocument(text) : undefined);
  if (typeof document === "object" && document !== null) {
    const masked = JSON.stringify(mask(document, key, false, depth + 1));
    return masked.includes(MASK) ? masked : maskText(text);
  }
  return key === "remote" || key === "stdio" ? MASK : maskText(text);
}

function maskText(text: string): string {
  return text
    .replace(URL_CREDENTIALS, `$1${MASK}@`)
    .replace(URL_SECRET_PARAMETER, `$1${MASK}`)
    .replace(AUTH_SCHEME, `$1${MASK}`)
    .replace(KNOWN_TOKEN, MASK)
    .replace(
      ASSIGNMENT,
      (match: string, label: string, _value: string, at: number, whole: string): string => {
        const name = whole.slice(Math.max(0, at - 6), at + "token".length);
        return TOKENIZER_KEY.test(name) ? match : label + MASK;
      },
    );
}

/** With most webhook services the path is the credential. */
function maskWebhookUrl(url: unknown): unknown {
  if (typeof url !== "string" || url === "") return url;
  return URL.canParse(url) ? `${new URL(url).origin}/${MASK}` : MASK;
}
