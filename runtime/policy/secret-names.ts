// What a name says about its value. The patterns are matched against the name in snake_case.

/**
 * - `certain`: the value is a secret unless it is a flag or a placeholder (`db_pass`).
 * - `likely`: it is one unless it is a plain word or a count (`openai_key`, but also `primary_key`).
 * - `possible`: it is one only if it looks like a key (`key`, `token_backup`).
 */
export type Suspicion = "certain" | "likely" | "possible" | "none";

/** The end of a name decides, and reading only the end keeps the time spent on a name constant. */
const LONGEST_NAME = 80;

/** Any name that can be suspect holds one of these, so most names need only this one test. */
const HINT =
  /key|token|pass|pw|secret|auth|cred|cookie|jwt|bearer|sig|pat|pin|psk|seed|url|salt|code|hmac|mnemonic/i;

const ABOUT_A_SECRET = endsIn(`env var file path dir name names type kind mode method scheme provider url uri
  endpoint host prefix suffix sep start end count length size limit format field regex pattern scope scopes
  region ttl at enabled error`);

const TOKENIZER_TOKEN = `(bos eos eot eog eom pad padding unk unknown sep cls mask start end stop begin first
  last next new special think thinking reasoning prefix suffix middle blank decoded preserved per)_?tokens?`;
const LOOKUP_KEY = `(cache name argument arguments sort partition yaml entry tracking by process public input
  output text prompt content label idempotency)_?keys?`;
const OTHER_MEANING = `(time key function)_?signature (first second single two multi high low forward)_pass`;

const CREDENTIAL_KIND = `(api access auth private secret license licence subscription master admin account app
  client signing encryption refresh session bearer service hf)`;

/** The first rule that matches decides. */
const RULES: [RegExp, Suspicion][] = [
  [endsIn(`${TOKENIZER_TOKEN} ${LOOKUP_KEY} ${OTHER_MEANING}`), "none"],
  [/(passw(or)?ds?|passphrase|passcode|secrets?|apikeys?|credentials?|authorization|cookies?)$/, "certain"],
  [
    endsIn(`${CREDENTIAL_KIND}_?(key|token)s? (db|user|admin)?(pass|pwd?) auth creds jwt bearer pat psk pin`),
    "certain",
  ],
  [
    endsIn(
      "signature user_seed seed_phrase mnemonic database_url (access|auth|activation|invite|license)_code",
    ),
    "certain",
  ],
  [/^token$/, "certain"],
  [/^(keys?|tokens)$/, "possible"],
  [/(key|token)s?$/, "likely"],
  [ABOUT_A_SECRET, "none"],
  [/(^|_)(api_?key|password|secret|credentials?)_/, "likely"],
  [/(^|_)(key|token|pass|auth|authentication|oauth|sig|salt|hmac)(_(?!ids?$)|$)/, "possible"],
];

/** Names that hold a credential in a backend's settings, and something harmless in a gallery or a log. */
const SUSPECT_IN_SETTINGS = endsIn("licen[sc]e session session_id login");

/** Names of values that look random and are public, such as a commit or a voice's id. */
const IDENTIFIER =
  endsIn(`ids? uuid revision rev commit sha\\d* md5 hash digest checksum fingerprint version model
  voice speaker path dir file filename (cache|public)_key`);

export function suspicionOf(name: string): Suspicion {
  if (!HINT.test(name)) return "none";
  // `api_key_2` is judged as `api_key`.
  const words = snakeCase(name).replace(/_?\d+$/, "");
  return RULES.find(([pattern]) => pattern.test(words))?.[1] ?? "none";
}

export function suspicionOfSetting(name: string): Suspicion {
  if (/^keys?$/i.test(name)) return "likely";
  return SUSPECT_IN_SETTINGS.test(snakeCase(name)) ? "possible" : suspicionOf(name);
}

/** Whether a field beside a secret only describes it, as `type` does in `auth: {type, value}`. */
export function describesSecret(name: string): boolean {
  return ABOUT_A_SECRET.test(snakeCase(name));
}

export function namesIdentifier(name: string): boolean {
  return IDENTIFIER.test(snakeCase(name));
}

/** One spelling for `apiKey`, `API_KEY`, `--api-key` and `api.key`. */
export function snakeCase(name: string): string {
  return name
    .slice(-LONGEST_NAME)
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_|_$/g, "");
}

/** Matches a snake_case name whose last words are among these. White space separates the alternatives. */
export function endsIn(alternatives: string): RegExp {
  return new RegExp(`(^|_)(${alternatives.trim().replace(/\s+/g, "|")})$`);
}
