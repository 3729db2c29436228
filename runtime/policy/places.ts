// Where LocalAI keeps prompts and where it keeps secrets. A field is known by its own name and the place
// around it, not by its path from the top, since masking is also given single rows and parts of configs.

import { isObject, type JsonObject } from "../core/json.js";
import { endsIn, snakeCase, suspicionOf } from "./secret-names.js";

export type Place =
  /** Anywhere else. Secrets are found by their names and by well-known shapes. */
  | "ordinary"
  /** A prompt, a model's output, or a pattern that is applied to them. Never altered. */
  | "verbatim"
  /** Values that go into a prompt. Sentences are never altered, but a field named as a secret is hidden. */
  | "prompt-parts"
  /** Text that explains, or a tool's result. Only what is clearly a real credential is hidden. */
  | "description"
  /** The request or reply in a trace, where more names stand for prompts and output. */
  | "exchange"
  /** Free-form settings. Anything that looks random is hidden too. */
  | "settings"
  /** Settings whose URLs may have a key in the path. */
  | "mcp-server"
  /** Settings whose URLs are credentials from the path on. */
  | "webhook"
  /** All is hidden but the standard headers. */
  | "headers"
  /** All is hidden. */
  | "secret";

const SECRET_HOLDER = /^(env|envs|env_vars|environment_variables|args|connectors?)$/;
const STANDARD_HEADER =
  /^((accept|content|cache|x-content|x-frame|referrer)(-[a-z-]+)?|connection|date|host|user-agent|vary|x-correlation-id)$/i;

/** Text under these names is a prompt, or shapes a model's output, in any place. */
const PROMPT = endsIn(`prompts? instructions? instruct system_message grammar regex stop stopwords stop_words
  stop_sequences stop_strings cutstrings trimspace trimsuffix permanent_goal ^template persona preamble ref_text reference_text
  (chat|function|system|prompt|task|monologue)_template`);
/** The same, but only in LocalAI's own fields: in free-form settings these names could mean anything. */
const OUTPUT = /^(result|response|content|summary|reply|reasoning_content|(input|output|result)_text)$/;
/** All that is under these names is verbatim, however deep. Again only in LocalAI's own fields. */
const VERBATIM_SECTION = /^(template|roles|function|reasoning|pii_detection|choices|chat_deltas)$/;
const VERBATIM_IN_EXCHANGE =
  /^(messages|input|output|content|system|text|delta|item|part|content_block|arguments|query|documents|results|segments|suffix|caption|lyrics|thinking|parameters|input_schema|response_format)$/;

const SECTIONS: [RegExp, Place][] = [
  [/^(parameters|cron_parameters|chat_template_kwargs|policies|classifier)$/, "prompt-parts"],
  [/^(engine_args|proxy|actions|multimedia_sources)$/, "settings"],
  [/^body$/, "exchange"],
];

export function isSettings(place: Place): boolean {
  return place === "settings" || place === "mcp-server" || place === "webhook";
}

/** The place of the field `key` of `holder`, which itself sits in `outer`. */
export function placeOf(key: string, holder: JsonObject, outer: Place): Place {
  if (outer === "secret") return outer;
  if (outer === "headers")
    return STANDARD_HEADER.test(key) && suspicionOf(key) === "none" ? "ordinary" : "secret";
  const name = snakeCase(key);
  const value = holder[key];
  // The list of agents gives a count of connectors.
  if (SECRET_HOLDER.test(name) && typeof value !== "number") return "secret";
  if (name === "environment" && typeof value === "object") return "secret";
  if (name.endsWith("headers")) return "headers";
  if (isText(value) && PROMPT.test(name)) return "verbatim";
  if (/^(remote|stdio|mcp_servers|mcp_url|server_url)$/.test(name)) return "mcp-server";
  if (name === "payload_template") return "settings";
  if (/(^|_)webhooks?(_urls?|_error)?$/.test(name)) return "webhook";
  if (outer !== "ordinary" && outer !== "exchange") return outer;
  return placeOfOwnField(name, value, holder, outer);
}

function placeOfOwnField(name: string, value: unknown, holder: JsonObject, outer: Place): Place {
  if (outer === "exchange" && VERBATIM_IN_EXCHANGE.test(name)) return "verbatim";
  // The steps of an agent's job. The model wrote a tool's arguments, but not what the tool answered.
  if (holder.type === "tool_call" && name === "arguments") return "verbatim";
  const isFromTool = holder.type === "tool_result" || holder.type === "status";
  if (isFromTool && (name === "content" || name === "arguments")) return "description";
  if (VERBATIM_SECTION.test(name) || (isText(value) && OUTPUT.test(name))) return "verbatim";
  if (isText(value) && (name === "description" || name === "usage"))
    return outer === "exchange" ? "verbatim" : "description";
  // A gallery entry's `overrides` is a whole config. A config's is a list of `name=value`, like `options`.
  if ((name === "options" || name === "overrides") && isText(value)) return "settings";
  const isBackendTrace = "summary" in holder && "backend" in holder;
  if (name === "data" && isBackendTrace && isObject(value)) return "exchange";
  return SECTIONS.find(([pattern]) => pattern.test(name))?.[1] ?? outer;
}

function isText(value: unknown): boolean {
  return (
    typeof value === "string" || (Array.isArray(value) && value.every((item) => typeof item === "string"))
  );
}
