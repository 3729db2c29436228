// The one door to LocalAI: no other file sends it anything. Each function applies policy itself, so no
// hook or tool can forget to. The exceptions are `lookUp`, and fetching a file that LocalAI generated.

import type { IncomingMessage } from "node:http";
import type { Exchange, Exchanged, RawRequest } from "../core/feature.js";
import type { JsonObject } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { Failure, type Outcome } from "../core/outcome.js";
import { changesNothing, isPlainRead } from "../core/tool.js";
import { FileReader } from "../files/reader.js";
import { resolveFiles } from "../files/resolve.js";
import type { Answer, Outgoing } from "../localai/client.js";
import { buildRequest, escapeLikeGo, queryString } from "../localai/request.js";
import { maskSecrets } from "../policy/masking.js";
import { enforcePolicy, findSideDoor } from "../policy/policy.js";
import { approveRaw } from "../policy/raw-request.js";
import { type Made, readAnswer } from "./answer.js";
import type { Sent } from "./interruption.js";
import { refusal } from "./refusal.js";
import type { Call } from "./services.js";
import { maskInSlices } from "./slices.js";

/** Policy sees the arguments as they are now, so whatever a hook has changed is checked too. */
export async function send(operation: Operation, given: JsonObject, call: Call): Promise<Answer> {
  enforcePolicy(operation, given, call);
  const input = operation.files ? await resolveFiles(operation.files, given, fileReader(call), call) : given;
  const repeatable = changesNothing(operation) && !operation.mayAct && !findSideDoor(operation, given);
  const outgoing = { ...buildRequest(operation, input), repeatable };
  // This request may take hours, and other calls' large answers must not wait for that.
  call.holdings.doneWithAnswer();
  // A read by POST, such as the search of a collection, may load a model.
  const onlyFetches = operation.effect === "read" && operation.method === "GET";
  return onlyFetches
    ? transmit({ ...outgoing, pace: "read" }, call)
    : transmitNoted(outgoing, operation, call);
}

/** Sends an operation, and gives the data of its answer as it came: not paged, trimmed or masked. */
export async function fetchData(operation: Operation, input: JsonObject, call: Call): Promise<unknown> {
  return dataOf(await send(operation, input, call), operation, call);
}

/** The same without policy, for a read that serves a check: which names exist, or how a job stands. */
export async function lookUp(operation: Operation, input: JsonObject, call: Call): Promise<unknown> {
  if (!isPlainRead(operation)) {
    throw new Error(`${operation.name} is more than a plain read, so it cannot serve as a look-up.`);
  }
  const answer = await transmit({ ...buildRequest(operation, input), repeatable: true, pace: "read" }, call);
  return dataOf(answer, operation, call);
}

/** Whoever asks takes a few facts from the data and drops it, so the next large answer need not wait. */
async function dataOf(answer: Answer, operation: Operation, call: Call): Promise<unknown> {
  return (await call.holdings.inPassing(() => readAnswer(answer, operation, call))).data;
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
  const answer = await transmitNoted(outgoing, { name: `${method} ${path}`, job: known.job }, call);
  const outcome = await readAnswer(
    answer,
    { ...known, ifPage, answersJson: undefined, makes: undefined },
    call,
  );
  return known.revealsSecret ? outcome : maskInSlices(outcome, maskSecrets);
}

/**
 * Fetches a file that LocalAI generated, or gives undefined if the URL names none. Only the path is used:
 * LocalAI builds the rest of the URL from request headers, and often gets the scheme or host wrong.
 */
export async function openGenerated(url: string, call: Call): Promise<Made | undefined> {
  const [path] = /\/generated-(?:images|videos|3d|audio)\/[\w-][\w.-]*$/.exec(url) ?? [];
  if (!path) return undefined;
  const answer = await transmit({ method: "GET", path, repeatable: true, pace: "read" }, call);
  if (answer.status === 200 && answer.mimeType !== "text/html") {
    return { chunks: answer.chunks(), mimeType: answer.mimeType, locate: answer.locate };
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

/** Sends a request that sets something going, and notes how far it got in case the call is cut short. */
async function transmitNoted(
  outgoing: Outgoing,
  { name, job }: Pick<Operation, "name" | "job">,
  call: Call,
): Promise<Answer> {
  call.signal.throwIfAborted();
  const sent: Sent = { name, fate: outgoing.repeatable ? "dropped" : "unknown", rule: job };
  call.sent.push(sent);
  const answer = await transmit(outgoing, call);
  // The start of a stream, or the acceptance of a job, is not the end of the work.
  const isOver = !job && answer.mimeType !== "text/event-stream";
  if (answer.status >= 300) {
    sent.rule = undefined;
    // A refusal changes nothing, but a server error may come halfway through a change.
    if (answer.status < 500 || outgoing.repeatable) sent.fate = "harmless";
  } else if (isOver) sent.fate = outgoing.repeatable ? "harmless" : "done";
  return answer;
}

async function transmit(outgoing: Outgoing, call: Call): Promise<Answer> {
  const answer = await (await call.client()).send(outgoing, call.signal);
  return { ...answer, locate: () => locate(outgoing, answer, call).catch(() => undefined) };
}

/** The URL at which LocalAI serves the body of an answer again, if there is one. */
async function locate(
  { method, path }: Outgoing,
  { headers }: Answer,
  call: Call,
): Promise<string | undefined> {
  if (method === "GET") return call.settings.baseUrl + path;
  // LocalAI sends sound as an attachment, named after a file that it may have kept.
  const [, name] = /filename="([\w-][\w.-]*)"/.exec(headers["content-disposition"] ?? "") ?? [];
  if (!name) return undefined;
  const firstByte = { path: `/generated-audio/${name}`, headers: { range: "bytes=0-0" } };
  const probe = await transmit({ ...firstByte, method: "GET", repeatable: true, pace: "read" }, call);
  await probe.text();
  return probe.status === 206 ? probe.locate?.() : undefined;
}
