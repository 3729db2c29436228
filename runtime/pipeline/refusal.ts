import { isObject, type JsonObject, parseJson } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { errorTextOf, Failure } from "../core/outcome.js";
import type { Answer } from "../localai/client.js";
import { maskSecrets } from "../policy/masking.js";
import type { Services } from "./services.js";

const LONGEST_QUOTE = 2000;
/** Fields of an error body that only repeat its message or its status. */
const REDUNDANT_FIELDS = ["error", "message", "type", "code", "success", "loaded"];

const SWITCHED_OFF: Record<NonNullable<Operation["switch"]>, string> = {
  gallery: "with LOCALAI_DISABLE_GALLERY_ENDPOINT",
  mcp: "with LOCALAI_DISABLE_MCP",
  webui: "with LOCALAI_DISABLE_WEBUI",
  metrics: "with LOCALAI_DISABLE_METRICS_ENDPOINT",
  agents: "with LOCALAI_DISABLE_AGENTS",
  distributed: "without LOCALAI_DISTRIBUTED",
  standalone: "with LOCALAI_DISTRIBUTED",
};

export type ErrorFacts = Pick<Operation, "switch" | "notFound">;

type Head = Pick<Answer, "status" | "headers">;

/** What a refusal means, for anyone, and what the model should do about it. */
interface Explanation {
  means?: string;
  next?: string;
}

/** Turns any of LocalAI's error shapes into one failure that quotes it and explains it. */
export function refusal(head: Head, text: string, facts: ErrorFacts, services: Services): Failure {
  // A handler that carries on after its refusal adds a second JSON value on the next line.
  const json = parseJson(text) ?? parseJson(text.split("\n", 1)[0] ?? "");
  const isPage = json === undefined && /^\s*</.test(text);
  // Masked before it is cut, or the cut could leave half a secret that no pattern knows.
  const words = isPage ? "" : maskSecrets(errorTextOf(json) || text.trim()).slice(0, LONGEST_QUOTE);
  const said = isPage ? "a web page" : words;
  const quote = said ? `: ${said}${/[.!?]$/.test(said) ? "" : "."}` : ".";
  const details = detailsOf(json);
  const { means = "", next } = explainMissing(head, words, facts) ?? explain(head, words, services);
  return new Failure(`LocalAI answered ${head.status}${quote} ${means}`.trim(), {
    next,
    status_code: head.status,
    ...(Object.keys(details).length > 0 && { details }),
  });
}

function detailsOf(body: unknown): JsonObject {
  if (!isObject(body)) return {};
  const fields = Object.entries(body).filter(([name]) => !REDUNDANT_FIELDS.includes(name));
  return { ...detailsOf(body.error), ...Object.fromEntries(fields) };
}

/** Explains an answer that says that the item, or the whole route, does not exist. */
function explainMissing({ status }: Head, words: string, facts: ErrorFacts): Explanation | undefined {
  const { notFound } = facts;
  // LocalAI's router uses these same words for a missing route and for a 404 from a handler.
  const isBare404 = status === 404 && /^(|.*(resource not found|message=not found))$/i.test(words);
  if (isBare404 && facts.switch) {
    const off = `LocalAI does not serve this route when it runs ${SWITCHED_OFF[facts.switch]}.`;
    return { ...notFound, means: notFound ? `${notFound.means} Or: ${off}` : off };
  }
  const saysMissing =
    status === 404 || /could not find|not (currently )?loaded|not found or already/i.test(words);
  if (notFound && saysMissing) return notFound;
  if (!isBare404) return undefined;
  return { means: "Check the names given, and that LOCALAI_BASE_URL is a LocalAI of v4.9 or later." };
}

function explain({ status, headers }: Head, words: string, { settings, parts }: Services): Explanation {
  if (status < 400)
    return { means: `It redirects to ${headers.location}. Set LOCALAI_BASE_URL to the final address.` };
  if (status === 401 && settings.apiKey) return { means: "It does not know the key in LOCALAI_API_KEY." };
  if (status === 401) return { means: "Set LOCALAI_API_KEY to one of LocalAI's API keys." };
  if (status === 403 && /disabled/i.test(words))
    return { next: "Ask the user whether it should be enabled." };
  if (status === 403) return { means: "The key in LOCALAI_API_KEY lacks this permission." };
  if (status === 413)
    return { means: "Send a smaller file, or raise LocalAI's LOCALAI_UPLOAD_LIMIT (15 MB by default)." };
  if (headers["retry-after"]) return { means: `Try again after ${headers["retry-after"]} s.` };
  if (status === 501 || /unimplemented/i.test(words)) return { next: parts.guidance.whenModelIsUnsuited };
  if (status >= 500) return { next: parts.guidance.whenBackendFails };
  return { next: "If no argument is at fault, quote this to the user." };
}
