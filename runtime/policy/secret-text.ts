// Credentials in free text. Every pattern starts at a literal or at the start of a word, and a failed
// match never reads past the next start. So time is linear.

import { type Suspicion, suspicionOf } from "./secret-names.js";
import { maskUrls, type UrlKind } from "./secret-urls.js";
import { isSecret, looksRandom, MASK, mixesLettersAndDigits } from "./secret-values.js";

export { MASK };

const AUTH_SCHEME = /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/=-]{12,}/g;
const CURL_USER = /((?:^| )(?:-u|--user) ["']?[\w.@-]+:)(?!\[hidden|\$)[^\s"']+/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----.*?(?:-----END [A-Z ]{0,32}-----|$)/gs;
/** Keys that their issuers mark with a prefix. `eyJ` starts a JSON Web Token. */
const KNOWN_TOKEN = new RegExp(
  String.raw`(?<![\w-])(?:${[
    "(?:hf|gh[pousr]|gsk|r8|npm|whsec)_[A-Za-z0-9]{30,}",
    String.raw`(?:sk-|[sr]k_(?:live|test)_|github_pat_|xox[abp]-|xapp-|glpat-|nvapi-|tvly-|AIza)[\w-]{20,}`,
    "(?:xai|pplx)-[A-Za-z0-9]{30,}",
    "A[KS]IA[A-Z0-9]{16}",
    String.raw`(?:eyJ[\w-]{8,}|SG)\.[\w-]{8,}\.[\w-]{8,}`,
  ].join("|")})`,
  "g",
);

/** A name and what leads to its value: `name=`, `"name": `, `--name ` or `<name>`. */
const LABEL =
  /(?<![\w.-])(?:([\w.-]+)\\{0,3}["']?[ \t]{0,8}[:=][ \t]{0,8}(?:(?:Bearer|Basic|Token) )?|(--[\w-]+) (?!-))|<([\w-]+)>(?=[^<\n]+<\/)/g;
/** A quoted value or a list may lack its end, since LocalAI cuts long bodies short. */
const VALUE =
  /\\{0,3}"(?! )[^"\n]*"?|'(?! )[^'\n]*'?|\[(?=["'\\\d])[^\]\n]*\]?|\$\{\w+\}|[^\s&,;"'{}].*?(?=[&,;"'{}]|(?<!\[hidden)\s|<\/|$)/sy;
/** What follows the colon in "invalid token: please sign in". */
const PROSE = /[A-Za-z][a-z]{0,14},? [A-Za-z]+(?![\w-]{0,32}[:=])/y;
/** A harmless value up to this length is searched for labels of its own. Without a limit that is quadratic. */
const LONGEST_REREAD = 200;

/** `user:password@host` with no scheme, as database drivers and proxies take it. */
const BARE_CREDENTIALS = /^[\w.-]+:(?!\/\/)\S+@(?!sha256:)(?=[\w-]+[.:(][\w(])/;
/** A long word, unless it is a file's name or follows what introduces a commit or a digest. */
const LONG_WORD =
  /(?<![\w+~-]|(?:resolve|snapshots|commit|blob|raw)\/|sha256:|@)[\w+~-]{20}[\w+~-]*(?![\w+~-]|\.[a-z]{2,11}\b)=*/g;

type Judge = (name: string, value: string, suspicion: Suspicion) => boolean;

/** Hides the credentials in free text, such as a log line, a URL or an error. */
export function maskText(text: string, urls: UrlKind = "any"): string {
  return maskLabelled(maskByShape(text, urls), isSecret);
}

/** For text that explains things. It is full of examples such as `token=YOUR_TOKEN`, and those stay. */
export function maskDescription(text: string): string {
  const isRealSecret: Judge = (name, value, suspicion) =>
    mixesLettersAndDigits(value) && !/[\s(<]/.test(value) && isSecret(name, value, suspicion);
  return maskLabelled(maskByShape(text, "any"), isRealSecret);
}

/** For a value that is handed to a backend or another service. There, a random word needs no label. */
export function maskSetting(text: string, urls: UrlKind): string {
  if (looksRandom(text) && !text.startsWith("/")) return MASK;
  const withoutRandomWords = maskByShape(text.replace(BARE_CREDENTIALS, `${MASK}@`), urls).replace(
    LONG_WORD,
    (word) => (looksRandom(word) ? MASK : word),
  );
  return maskLabelled(withoutRandomWords, isSecret);
}

function maskByShape(text: string, urls: UrlKind): string {
  return maskUrls(text.replace(PRIVATE_KEY, MASK), urls)
    .replace(CURL_USER, `$1${MASK}`)
    .replace(AUTH_SCHEME, `$1${MASK}`)
    .replace(KNOWN_TOKEN, MASK);
}

function maskLabelled(text: string, isHidden: Judge): string {
  let masked = "";
  let copiedTo = 0;
  let readTo = 0;
  for (const { 0: label, 1: assigned, 2: flag, 3: element, index } of text.matchAll(LABEL)) {
    const name = assigned ?? flag ?? element ?? "";
    const start = index + label.length;
    const suspicion = index < readTo ? "none" : suspicionOf(name);
    if (suspicion === "none" || (/^[\w.-]+:? $/.test(label) && !flag && matchAt(PROSE, text, start)))
      continue;
    const value = matchAt(VALUE, text, start);
    const [, open = "", bare = "", close = ""] = /^(\\*["'])(.*?)(\1?)$/s.exec(value) ?? ["", "", value];
    if (bare !== MASK && isHidden(name, bare, suspicion)) {
      masked += text.slice(copiedTo, start) + open + MASK + close;
      copiedTo = readTo = start + value.length;
    } else if (value.length > LONGEST_REREAD) readTo = start + value.length;
  }
  return masked + text.slice(copiedTo);
}

function matchAt(sticky: RegExp, text: string, index: number): string {
  sticky.lastIndex = index;
  return sticky.exec(text)?.[0] ?? "";
}
