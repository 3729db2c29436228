export const MASK = "[hidden secret]";

const SECRET_WORD =
  "(?:token|secret|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?keys?|authorization|" +
  "cookie|credentials?|jwt|user_seed|signature|database_url)";
const SECRET_NAME = new RegExp(`${SECRET_WORD}$`, "i");
/** What a tokenizer calls a token: an id, a timing, or a marker such as `<|im_end|>` or `[PAD]`. */
const TOKENIZER_VALUE = /^(-?\d{1,7}(\.\d+)?(ms|s)?|<.*>|\[[A-Z_/]+\])$/;
/** Values that are no secret under any name: a flag, a privacy filter's action, a variable or a placeholder. */
const STAND_IN = /^(|true|false|null|none|mask|block|allow|<nil>|\$\{?[A-Z_]+\}?|\{\{.*\}\})$/;

// Every pattern starts at a literal, and a failed match never reads past the next start. So time is linear.
const URL_CREDENTIALS = /(:\/\/)[^\s/?#"]+@(?!sha256:)/g;
const URL_SECRET_PARAMETER = /([?&](?:key|sig|auth|code)=)(?!\[hidden)[^\s&#"']+/gi;
const AUTH_SCHEME = /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/=-]{12,}/g;
const KNOWN_TOKEN = /\b(?:(?:hf|gh[pousr])_[A-Za-z0-9]{30,}|(?:sk-|github_pat_|xox[abp]-)[\w-]{20,})/g;

const LABEL = String.raw`${SECRET_WORD}\\?["']?[ \t]{0,8}[:=][ \t]{0,8}(?:(?:Bearer|Basic) )?|--[\w-]{0,32}${SECRET_WORD} `;
/** A quoted value may lack its end, since LocalAI cuts long bodies short. */
const VALUE = String.raw`\\?"(?! )[^"\n]*"?|'(?! )[^'\n]*'?|\[hidden secret\]|\$\{\w+\}|[^\s&,;"'{}]+`;
const ASSIGNMENT = new RegExp(`(${LABEL})(${VALUE})`, "gi");
/** What follows the colon in "invalid token: please sign in". */
const PROSE = /[A-Za-z][a-z]{0,14},? [A-Za-z]+(?![\w-]{0,32}[:=])/y;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Whether a value is clearly no secret, although its name suggests one. `label` is that name, or text that holds it. */
export function isHarmless(label: string, value: string): boolean {
  return STAND_IN.test(value) || (/token/i.test(label) && TOKENIZER_VALUE.test(value));
}

/** Hides the credentials in free text, such as a log line, a URL or an error. */
export function maskText(text: string): string {
  return text
    .replace(URL_CREDENTIALS, `$1${MASK}@`)
    .replace(ASSIGNMENT, maskAssignment)
    .replace(URL_SECRET_PARAMETER, `$1${MASK}`)
    .replace(AUTH_SCHEME, `$1${MASK}`)
    .replace(KNOWN_TOKEN, MASK);
}

function maskAssignment(match: string, label: string, value: string, at: number, text: string): string {
  const [, open = "", bare = "", close = ""] = /^(\\?["'])(.*?)(\1?)$/s.exec(value) ?? ["", "", value];
  PROSE.lastIndex = at + label.length;
  const isProse = /^\w+:? $/.test(label) && PROSE.test(text);
  return isProse || isHarmless(label, bare) ? match : label + open + MASK + close;
}
