// The one door to LocalAI: no other file sends it anything. Each function applies policy itself, so no
// hook or tool can forget to. The exceptions are `lookUp`, and fetching a file that LocalAI generated.

import type { IncomingMessage } from "node:http";
import type { Exchange, Exchanged, RawRequest } from "../core/feature.js";
import type { JsonObject } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { Failure, type Outcome } from "../core/outcome.js";
import { changesNothing, isPlainRead } from "../core/tool.js";
import type { Download } from "../files/download.js";
import { FileReader } from "../files/reader.js";
import { resolveFiles } from "../files/resolve.js";
import type { Answer, Outgoing } from "../localai/client.js";
import { buildRequest, escapeLikeGo, queryString } from "../localai/request.js";
import { maskSecrets } from "../policy/masking.js";
import { enforcePolicy, findSideDoor } from "../policy/policy.js";
import { approveRaw } from "../policy/raw-request.js";
import { readAnswer } from "./answer.js";
import { refusal } from "./refusal.js";
import type { Call } from "./services.js";

/** Policy sees the arguments as they are now, so whatever a hook has changed is checked too. */
export async function send(operation: Operation, given: JsonObject, call: Call): Promise<Answer> {
  enforcePolicy(operation, given, call);
  const input = operation.files ? await resolveFiles(operation.files, given, fileReader(call)) : given;
  const repeatable = changesNothing(operation) && !operation.mayAct && !findSideDoor(operation, given);
  // A read by POST, such as the search of a collection, may load a model.
  const pace = operation.effect === "read" && operation.method === "GET" ? "read" : "work";
  return transmit({ ...buildRequest(operation, input), repeatable, pace }, call);
}

/** Sends an operation, and gives the data of its answer as it came: not paged, trimmed or masked. */
export async function fetchData(operation: Operation, input: JsonObject, call: Call): Promise<unknown> {
  return (await readAnswer(await send(operation, input, call), operation, call)).data;
}

/** The same without policy, for a read that serves a check: which names exist, or how a job stands. */
export async function lookUp(operation: Operation, input: JsonObject, call: Call): Promise<unknown> {
  if (!isPlainRead(operation)) {
    throw new Error(`${operation.name} is more than a plain read, so it cannot serve as a look-up.`);
  }
  const answer = await transmit({ ...buildRequest(operation, input), repeatable: true, pace: "read" }, call);
  return (await readAnswer(answer, operation, call)).data;
}

export async function openSocket(
  operation: Operation,
  input: JsonObject,
  exchange: Exchange,
  call: Call,
): Promise<Outcome<never> & Exchanged> {
  enforcePolicy(operation, input, call);
  const { converse } = await import("../localai/websocket.js");
  return converse(exchange, {
    client: await call.client(),
    path: buildRequest(operation, input).path,
    signal: call.signal,
    refusal: ({ statusCode: status = 0, headers }: IncomingMessage) =>
      refusal({ status, headers }, "", operation, call),
  });
}

export async function sendRaw(request: RawRequest, call: Call): Promise<Outcome> {
  const { method, query = {}, timeout_seconds: timeoutSeconds } = request;
  const { segments, search, headers, body, operations } = approveRaw(request, call);
  const path = `/${segments.map(escapeLikeGo).join("/")}`;
  const parameters = [search, queryString(query).slice(1)].filter(Boolean).join("&");
  const outgoing: Outgoing = {
    method,
    path: parameters ? `${path}?${parameters}` : path,
    headers,
    body: body && { contentType: body.contentType, parts: [body.text] },
    timeoutSeconds,
    repeatable: method === "GET",
  };
  const known: Partial<Operation> = operations[0] ?? {};
  // The page that edits a model holds its config, escaped in a way that masking cannot read.
  const ifPage = `${path} is a web page, and pages are not shown. Use a route that answers with data.`;
  const outcome = await readAnswer(
    await transmit(outgoing, call),
    { ...known, ifPage, answersJson: undefined },
    call,
  );
  return known.revealsSecret ? outcome : maskSecrets(outcome);
}

/**
 * Fetches a file that LocalAI generated, or gives undefined if the URL names none. Only the path is used:
 * LocalAI builds the rest of the URL from request headers, and often gets the scheme or host wrong.
 */
export async function openGenerated(url: string, call: Call): Promise<Download | undefined> {
  const [path] = /\/generated-(?:images|videos|3d|audio)\/[\w-][\w.-]*$/.exec(url) ?? [];
  if (!path) return undefined;
  const answer = await transmit({ method: "GET", path, repeatable: true, pace: "read" }, call);
  if (answer.status === 200 && answer.mimeType !== "text/html") {
    return { chunks: answer.chunks(), mimeType: answer.mimeType };
  }
  const means = `LocalAI made ${path} but does not serve it. The file is in its generated-content folder.`;
  const { message, fields } = refusal(answer, await answer.text(), { notFound: { means } }, call);
  throw new Failure(message, { ...fields, ...(answer.status === 404 && { unserved_file: path }) });
}

/** A reader of file arguments, with an upload limit of its own. It may fetch LocalAI's earlier outputs. */
export function fileReader(call: Call): FileReader {
  const { origin } = new URL(call.settings.baseUrl);
  return new FileReader({
    ...call,
    openGenerated: async (url: URL) => (url.origin === origin ? openGenerated(url.href, call) : undefined),
  });
}

async function transmit(outgoing: Outgoing, call: Call): Promise<Answer> {
  return (await call.client()).send(outgoing, call.signal);
}
