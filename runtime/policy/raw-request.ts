import { validateHeaderName, validateHeaderValue } from "node:http";
import { isObject, type JsonObject, parseJson } from "../core/json.js";
import type { Method, Operation } from "../core/operation.js";
import { Failure, type Outcome } from "../core/outcome.js";
import type { Call } from "../core/tool.js";
import { type Body, jsonBody } from "../localai/body.js";
import { queryString } from "../localai/request.js";
import { readAnswer } from "../pipeline/answer.js";
import { send } from "../pipeline/door.js";
import { embeddedDocument } from "./documents.js";
import { maskSecrets } from "./masking.js";
import { refuseForbidden, requireConsent } from "./policy.js";
import { resolveRoute } from "./routes.js";

/** Headers that carry credentials, reroute the request, or describe framing that is ours to set. */
const RESERVED_HEADERS = [
  /authorization|cookie|api-?key|token/,
  /^host$|forwarded|method|^x-(original|rewrite|real)-/,
  /^(content-length|connection|upgrade|expect|te|range)$|-encoding$/,
];

export interface RawInput extends JsonObject {
  method: Method;
  path: string;
  query?: JsonObject;
  body?: unknown;
  extra_headers?: Record<string, string>;
  timeout_seconds?: number;
}

/** Sends a hand-written request, under the policy of every operation that its route resolves to. */
export async function sendRaw(name: string, input: RawInput, call: Call): Promise<Outcome> {
  const { method, query = {}, timeout_seconds: timeoutSeconds } = input;
  const { path, search, operations } = resolveRoute(method, input.path, call.catalog);
  const headers = checkedHeaders(input.extra_headers ?? {});
  const isGet = method === "GET";
  if (isGet && input.body !== undefined) throw new Failure("A GET request takes no body. Use query.");
  if (!isGet && operations.length === 0 && call.catalog.denied.size > 0) {
    throw new Failure(
      `${method} ${path} is no known route, so it cannot be checked against LOCALAI_MCP_DENY_TOOLS. Nothing was sent.`,
    );
  }

  const body = bodyOf(input.body, headers["content-type"]);
  // Policy reads the body where the operation itself would have had it.
  const checked = { path, query, request: body?.value };
  for (const subject of [...operations, { name, effect: isGet ? "read" : "destroy" } as const]) {
    refuseForbidden(subject, checked, call);
  }
  const consequence = operations.find(({ confirm }) => confirm)?.confirm;
  if (consequence || !isGet) {
    const confirm = `send ${method} ${path} to LocalAI unchecked${consequence ? ` and ${consequence}` : ""}`;
    requireConsent({ name, confirm }, input, call);
  }

  const parameters = [search, queryString(query).slice(1)].filter(Boolean).join("&");
  const target = parameters ? `${path}?${parameters}` : path;
  const answer = await send({ method, path: target, headers, body, timeoutSeconds, repeatable: isGet }, call);
  const known: Partial<Operation> = operations[0] ?? {};
  // The page that edits a model holds its config, escaped beyond what masking can read.
  const ifPage = `${path} is a web page, and pages are not shown. Use a route that answers with data.`;
  const outcome = await readAnswer(answer, { ...known, name, ifPage, answersJson: undefined }, call);
  return known.revealsSecret ? outcome : maskSecrets(outcome);
}

function checkedHeaders(given: Record<string, string>): Record<string, string> {
  const entries = Object.entries(given).map(([name, value]) => {
    const header = name.trim().toLowerCase();
    // Policy reads a body as JSON or YAML, so LocalAI must not be told to read it any other way.
    const otherFormat =
      header === "content-type" && !/^[\w-]+\/(x-)?(json|yaml)(; ?charset=utf-8)?$/i.test(value);
    if (otherFormat || RESERVED_HEADERS.some((reserved) => reserved.test(header.replaceAll("_", "-")))) {
      throw new Failure(
        `extra_headers cannot set ${name}${otherFormat ? " to other than JSON or YAML" : ""}.`,
      );
    }
    validateHeaderName(header);
    validateHeaderValue(header, value);
    return [header, value];
  });
  return Object.fromEntries(entries);
}

/** JSON text is parsed and written again, so that LocalAI gets exactly the value that policy sees. */
function bodyOf(given: unknown, contentType = "application/yaml"): (Body & { value: unknown }) | undefined {
  if (given === undefined) return undefined;
  const json = typeof given === "string" ? parseJson(given) : given;
  if (json !== undefined) return { ...jsonBody(json), value: json };
  const text = String(given);
  const value = embeddedDocument(text);
  if (/yaml/i.test(contentType) && isObject(value)) return { contentType, parts: [text], value };
  throw new Failure("body is neither valid JSON nor a plain YAML mapping. Nothing was sent.");
}
