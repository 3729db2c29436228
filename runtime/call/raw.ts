import { isObject, type JsonObject, parseJson } from "../json.js";
import { readAnswer } from "../localai/answer.js";
import { type Body, jsonBody } from "../localai/body.js";
import { send } from "../localai/client.js";
import { queryString } from "../localai/request.js";
import type { Method, Operation } from "../operation.js";
import { Failure, type Outcome } from "../outcome.js";
import { embeddedDocument } from "../policy/documents.js";
import { maskSecrets } from "../policy/masking.js";
import { refuseForbidden, requireConsent } from "../policy/policy.js";
import { resolveRoute } from "../policy/routes.js";
import type { Call, Guarded } from "../tool.js";

/** Headers that carry credentials, reroute the request, or describe framing that is ours to set. */
const RESERVED_HEADER =
  /^(.*(authorization|cookie|api-key|token|method)|host|forwarded|x-(forwarded|original|rewrite)-.*|x-.*method.*|content-(length|encoding)|transfer-encoding|connection|upgrade|expect|te|accept-encoding|range)$/;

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

  const extraQuery = queryString(query);
  const target = path + search + (search ? extraQuery.replace("?", "&") : extraQuery);
  const subjects: Guarded[] = [
    ...operations,
    isGet ? { name, effect: "read" } : rawChange(name, method, path),
  ];
  const body = bodyOf(input.body, headers["content-type"]);
  // Policy reads the body where the operation itself would have had it.
  const request =
    typeof input.body === "string" ? (parseJson(input.body) ?? embeddedDocument(input.body)) : input.body;
  for (const subject of subjects) refuseForbidden(subject, { ...input, request }, call);
  requireConsent({ name, confirm: subjects.find((subject) => subject.confirm)?.confirm }, input, call);

  const answer = await send({ method, path: target, headers, body, timeoutSeconds, repeatable: isGet }, call);
  const known: Partial<Operation> = operations[0] ?? {};
  const outcome = await readAnswer(answer, { ...known, name, takesPages: true }, call);
  return known.revealsSecret && known.path === path ? outcome : maskSecrets(outcome);
}

function rawChange(name: string, method: Method, path: string): Guarded {
  return { name, effect: "destroy", confirm: `send ${method} ${path} to LocalAI as it is` };
}

function checkedHeaders(given: Record<string, string>): Record<string, string> {
  const entries = Object.entries(given).map(([name, value]) => {
    const header = name.trim().toLowerCase();
    // Policy reads a body as JSON or YAML, so LocalAI must not be told to read it any other way.
    const otherFormat =
      header === "content-type" && !/^[\w-]+\/(x-)?(json|yaml)(; ?charset=utf-8)?$/i.test(value);
    if (otherFormat || RESERVED_HEADER.test(header.replaceAll("_", "-"))) {
      throw new Failure(
        `extra_headers cannot set ${name}${otherFormat ? " to other than JSON or YAML" : ""}.`,
      );
    }
    return [header, value];
  });
  return Object.fromEntries(entries);
}

/** JSON text is parsed and written again, so that LocalAI gets exactly what policy saw. */
function bodyOf(body: unknown, contentType = "application/yaml"): Body | undefined {
  if (typeof body !== "string") return body === undefined ? undefined : jsonBody(body);
  const json = parseJson(body);
  if (json !== undefined) return jsonBody(json);
  if (/yaml/i.test(contentType) && isObject(embeddedDocument(body))) return { contentType, parts: [body] };
  throw new Failure("body is neither valid JSON nor a YAML mapping. Nothing was sent.");
}
