import { validateHeaderName, validateHeaderValue } from "node:http";
import type { RawRequest } from "../core/feature.js";
import { isObject, parseJson } from "../core/json.js";
import { Failure } from "../core/outcome.js";
import { embeddedDocument } from "./documents.js";
import { type Permissions, refuseForbidden, requireConsent } from "./policy.js";
import { resolveRoute, type Target } from "./routes.js";

/** Headers that carry credentials, reroute the request, or describe framing that is ours to set. */
const RESERVED_HEADERS = [
  /authorization|cookie|api-?key|token/,
  /^host$|forwarded|method|^x-(original|rewrite|real)-/,
  /^(content-length|connection|upgrade|expect|te|range)$|-encoding$/,
];

/** A hand-written request as policy saw it, which is the only form in which it may be sent. */
export interface Approved extends Target {
  headers: Record<string, string>;
  body?: { contentType: string; text: string; value: unknown };
}

/** Holds a hand-written request to the policy of every operation that its route resolves to. */
export function approveRaw(request: RawRequest, permissions: Permissions): Approved {
  const { catalog, toolName: name } = permissions;
  const { method, query } = request;
  const target = resolveRoute(method, request.path, catalog);
  const path = `/${target.segments.join("/")}`;
  const headers = checkedHeaders(request.extra_headers ?? {});
  const isGet = method === "GET";
  if (isGet && request.body !== undefined) throw new Failure("A GET request takes no body. Use query.");
  if (!isGet && target.operations.length === 0 && catalog.denied.size > 0) {
    throw new Failure(
      `${method} ${path} is no known route, so it cannot be checked against LOCALAI_MCP_DENY_TOOLS. Nothing was sent.`,
    );
  }

  const body = bodyOf(request.body, headers["content-type"]);
  // An operation's rules name body fields under `request`, so the body is checked there.
  const input = { path, query, request: body?.value };
  for (const subject of [...target.operations, { name, effect: isGet ? "read" : "destroy" } as const]) {
    refuseForbidden(subject, input, permissions);
  }
  const consequence = target.operations.find(({ confirm }) => confirm)?.confirm;
  if (consequence || !isGet) {
    const confirm = `send ${method} ${path} to LocalAI unchecked${consequence ? ` and ${consequence}` : ""}`;
    requireConsent({ name, confirm }, request, permissions);
  }
  return { ...target, headers, body };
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
function bodyOf(given: unknown, contentType = "application/yaml"): Approved["body"] {
  if (given === undefined) return undefined;
  const json = typeof given === "string" ? parseJson(given) : given;
  if (json !== undefined) return { contentType: "application/json", text: JSON.stringify(json), value: json };
  const text = String(given);
  const value = embeddedDocument(text);
  if (/yaml/i.test(contentType) && isObject(value)) return { contentType, text, value };
  throw new Failure("body is neither valid JSON nor a plain YAML mapping. Nothing was sent.");
}
