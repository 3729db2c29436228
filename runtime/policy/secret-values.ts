// What a single value looks like: a secret, or something that only sits where a secret could.

import type { Suspicion } from "./secret-names.js";

export const MASK = "[hidden secret]";

/** A switch, a single sign, a way to sign in, or a privacy filter's action. */
const CHOICE =
  /^(|\d{1,2}|\W|true|false|null|none|<nil>|yes|no|on|off|auto|(en|dis)abled|required|optional|basic|bearer|oauth2?|mask|block|allow)$/i;
/** A variable or a template's placeholder: the secret itself is somewhere else. */
const REFERENCE = /^(Bearer |Basic )?(\$[A-Z_]+|\$\{\w+\}|\{\{[^{}]*\}\})$/;
const FILE = /^[\w./~-]+\.(pem|key|crt|json|txt|ya?ml|model|bin|gguf|onnx)$/;
const DURATION = /^\d{1,7}(\.\d+)?m?s$/;
/** What a tokenizer calls a token: an id or a list of ids, or a marker such as `<|im_end|>` or `[PAD]`. */
const TOKENIZER_VALUE = /^(-?\d{1,7}(\.\d+)?\)?|\[[\d, ]*\]|<.*>|\[[A-Z_/]+\])$/;
const PLAIN_WORD = /^([A-Za-z][a-z]{0,7}|[A-Z]{1,8}|\d{1,7}|[^A-Za-z\d]{1,8})$/;
/** Such as `general.architecture` or `model.layers.0.weight`. */
const DOTTED_NAME = /^[a-z_]+\.[a-z_\d.]*[a-z]$/;
/** Such as `OPS-1432`, which issue trackers call a key. */
const TICKET = /^[A-Z]{2,10}-\d{1,6}$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** Whether a value is to be hidden, given how suspect its name is. */
export function isSecret(name: string, value: string, suspicion: Suspicion): boolean {
  if (suspicion === "none" || isStandIn(value)) return false;
  if (/token/i.test(name) && TOKENIZER_VALUE.test(value)) return false;
  if (suspicion === "certain") return true;
  if (TICKET.test(value)) return false;
  return suspicion === "likely" ? !PLAIN_WORD.test(value) : looksLikeKey(value);
}

/** Whether a value is no secret under any name. */
export function isStandIn(value: string): boolean {
  return [CHOICE, REFERENCE, FILE, DURATION].some((pattern) => pattern.test(value));
}

/** One word that is too long or too mixed to be an ordinary one. */
function looksLikeKey(value: string): boolean {
  const word = value.replace(/^(Bearer|Basic|Token) /, "");
  if (/\s/.test(word) || DOTTED_NAME.test(word) || /^[\d.e+-]*$/.test(word)) return false;
  return word.length >= 16 || mixesLettersAndDigits(word);
}

export function mixesLettersAndDigits(value: string): boolean {
  return value.length >= 7 && /\d/.test(value) && /[a-z]/i.test(value);
}

/**
 * Whether a word was made by a random generator. Such a word switches between capitals, small letters and
 * digits every character or two, while a name such as `Qwen2VLForConditionalGeneration` has longer runs.
 */
export function looksRandom(word: string): boolean {
  if (word.length < 20 || /[^\w+/=~-]/.test(word)) return false;
  return UUID.test(word) || word.split(/[_/-]/).some((part) => part.length >= 12 && isJumbled(part));
}

function isJumbled(part: string): boolean {
  if (/^[\da-f]+$/i.test(part)) return /[a-f]/i.test(part);
  const isOneCase = part === part.toLowerCase() || part === part.toUpperCase();
  if (isOneCase && part.length >= 20 && /\d[a-z]+\d/i.test(part)) return true;
  const runs = part.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  // Names have few digits, so a word with several may have longer runs and still be random.
  return part.length / runs.length < (/\d.*\d/.test(part) ? 3.4 : 2.8);
}

/** Hashes and UUIDs look random too, and most of them name a commit, a file or a job. */
export function looksLikeId(word: string): boolean {
  return UUID.test(word) || /^([a-z\d]+[-_])?[\da-f]+$/i.test(word);
}
