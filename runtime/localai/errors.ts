import type { IncomingHttpHeaders } from "node:http";
import { isObject, type JsonObject, parseJson } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { BEFORE_REPEATING, Failure } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { maskSecrets } from "../policy/masking.js";

const LONGEST_QUOTE = 2000;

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

/** LocalAI's own words from any of its error shapes. */
export function wordsOf(body: unknown): string {
  if (!isObject(body)) return typeof body === "string" ? body.trim() : "";
  return wordsOf(body.error) || wordsOf(body.message);
}

/** Makes one failure of LocalAI's many error shapes, with a next step. */
export function refusal(
  { status, headers }: { status: number; headers: IncomingHttpHeaders },
  text: string,
  facts: ErrorFacts,
  { apiKey }: Settings,
): Failure {
  // A handler that carries on after its refusal adds a second JSON value on the next line.
  const json = parseJson(text) ?? parseJson(text.split("\n", 1)[0] ?? "");
  const isPage = json === undefined && /^\s*</.test(text);
  // Masked before it is cut, or the cut could leave half a secret that no pattern knows.
  const words = maskSecrets(isPage ? "a web page" : wordsOf(json) || text.trim()).slice(0, LONGEST_QUOTE);
  const quote = words ? `: ${words}${/[.!?]$/.test(words) ? "" : "."}` : ".";
  const details = detailsOf(json);
  const next =
    status === 401 && apiKey
      ? "It does not know the key in LOCALAI_API_KEY."
      : nextStep(status, words, headers, facts);
  return new Failure(`LocalAI answered ${status}${quote} ${next}`, {
    status_code: status,
    ...(Object.keys(details).length > 0 && { details }),
  });
}

function detailsOf(body: unknown): JsonObject {
  if (!isObject(body)) return {};
  const {
    error,
    message: _message,
    type: _type,
    code: _code,
    success: _success,
    loaded: _loaded,
    ...rest
  } = body;
  return { ...detailsOf(error), ...rest };
}

function nextStep(status: number, words: string, headers: IncomingHttpHeaders, facts: ErrorFacts): string {
  // Echo's default handler gives these words to a missing route and to a 404 raised by a handler alike.
  const anonymous404 =
    status === 404 && /^(|a web page|.*(resource not found|message=not found))$/i.test(words);
  if (anonymous404 && facts.switch) {
    const off = `LocalAI does not serve this route when it runs ${SWITCHED_OFF[facts.switch]}.`;
    return facts.notFound ? `${facts.notFound} Or: ${off}` : off;
  }
  if (
    facts.notFound &&
    (status === 404 || /could not find|not (currently )?loaded|not found or already/i.test(words))
  ) {
    return facts.notFound;
  }
  if (anonymous404) return "Check the names given, and that LOCALAI_BASE_URL is a LocalAI of v4.9 or later.";
  if (status < 400) return `It redirects to ${headers.location}. Set LOCALAI_BASE_URL to the final address.`;
  if (status === 401) return "Set LOCALAI_API_KEY to one of LocalAI's API keys.";
  if (status === 403 && /disabled/i.test(words)) return "Ask the user whether it should be enabled.";
  if (status === 403) return "The key in LOCALAI_API_KEY lacks this permission.";
  if (status === 413)
    return "Send a smaller file, or raise LocalAI's LOCALAI_UPLOAD_LIMIT (15 MB by default).";
  if (headers["retry-after"]) return `Try again after ${headers["retry-after"]} s.`;
  if (status === 501 || /unimplemented/i.test(words))
    return "Pick a model made for this: list_model_capabilities.";
  if (status >= 500) return "Quote this to the user. If a model failed, get_backend_logs may say why.";
  return "If no argument is at fault, quote this to the user.";
}

export function unreachable(reason: string, { baseUrl }: Settings): Failure {
  const remedy =
    reason === "EPROTO"
      ? "It does not speak TLS: try http:// in LOCALAI_BASE_URL."
      : "Start LocalAI, or set LOCALAI_BASE_URL to its address.";
  return new Failure(`Could not reach LocalAI at ${baseUrl} (${reason}). ${remedy}`);
}

export function timedOut(seconds: number, { baseUrl }: Settings): Failure {
  return new Failure(
    `LocalAI at ${baseUrl} did not finish within ${seconds} s (LOCALAI_REQUEST_TIMEOUT). It may be loading a model.`,
    { next: `Check server_health. ${BEFORE_REPEATING}` },
  );
}

export function brokeOff({ baseUrl }: Settings): Failure {
  return new Failure(`The connection to LocalAI at ${baseUrl} broke off; it may have restarted.`, {
    next: `Check server_health. ${BEFORE_REPEATING}`,
  });
}

export function tooLarge({ maxResponseBytes }: Settings): Failure {
  return new Failure(
    `LocalAI's answer is over ${maxResponseBytes} bytes. Ask for less, or raise LOCALAI_MCP_MAX_RESPONSE_BYTES.`,
  );
}
