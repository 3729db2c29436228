import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Agent as HttpsAgent } from "node:https";
import type { Socket } from "node:net";
import got, {
  type Got,
  HTTPError,
  type OptionsInit,
  type PlainResponse,
  type Request,
  RequestError,
  type RetryObject,
  TimeoutError,
} from "got";
import { checksCertificates } from "../core/addresses.js";
import type { Method } from "../core/operation.js";
import { Failure } from "../core/outcome.js";
import { USER_AGENT } from "../core/package.js";
import { type Pace, type Settings, timeLimit } from "../core/settings.js";
import { type Agents, createAgents } from "./agents.js";
import { type Body, chunksOf, lengthOf } from "./body.js";
import { brokeOff, timedOut, tooLarge, unreachable } from "./errors.js";

const DROPPED_CONNECTION = ["ECONNRESET", "EPIPE"];
const NO_CONNECTION = "no answer in LOCALAI_CONNECT_TIMEOUT";
const ASK_FIRST_ABOVE_BYTES = 1024 * 1024;
/** Not every proxy answers `Expect: 100-continue`, so the wait for it is short. */
const CONTINUE_WAIT_MS = 1000;
/** After this much silence TCP checks that LocalAI's machine is still there, so a dead one costs no hours. */
const PROBE_AFTER_MS = 60_000;

export interface Outgoing {
  method: Method;
  /** Already escaped, with its query. */
  path: string;
  body?: Body;
  headers?: Record<string, string>;
  /** Sending it twice does no harm. */
  repeatable: boolean;
  /** `work` unless given. */
  pace?: Pace;
  /** The caller's own limit. It cannot lift the operator's. */
  timeoutSeconds?: number;
}

/** An answer of any status. Read its body once, in either way; both fail past the size or time limit. */
export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  mimeType: string;
  chunks(): AsyncIterable<Buffer> | Iterable<Buffer>;
  text(): Promise<string>;
  /** Finds the URL at which LocalAI serves this body again. The door adds it. */
  locate?(): Promise<string | undefined>;
}

/** HTTP to one LocalAI. It follows no redirect, so the API key goes nowhere else. */
export class Client {
  readonly settings: Settings;
  readonly agents: Agents;
  /** What every request carries, a WebSocket's too. */
  readonly headers: Record<string, string>;
  readonly #got: Got;

  static async create(settings: Settings): Promise<Client> {
    return new Client(settings, await createAgents(settings.baseUrl));
  }

  private constructor(settings: Settings, agents: Agents) {
    const connect = settings.connectTimeout * 1000;
    this.settings = settings;
    this.agents = agents;
    this.headers = {
      // With text/html acceptable, LocalAI answers a 404 with its web page and status 200.
      accept: "application/json",
      "accept-encoding": "identity",
      "user-agent": USER_AGENT,
      ...(settings.apiKey && { authorization: `Bearer ${settings.apiKey}` }),
    };
    this.#got = got.extend({
      headers: this.headers,
      agent: forBothSchemes(agents.pooled),
      request: agents.request,
      https: { rejectUnauthorized: checksCertificates() },
      followRedirect: false,
      decompress: false,
      timeout: { lookup: connect, connect },
      retry: {
        limit: 2,
        methods: ["GET", "POST"],
        statusCodes: [429, 503],
        errorCodes: DROPPED_CONNECTION,
        maxRetryAfter: 10_000,
        enforceRetryRules: true,
        calculateDelay: retryDelay,
      },
    });
  }

  /** Resolves as soon as the answer's headers have come. */
  send(outgoing: Outgoing, signal: AbortSignal): Promise<Answer> {
    const { method, path, body, headers, repeatable, pace = "work" } = outgoing;
    const { timeoutSeconds = timeLimit(pace, this.settings) } = outgoing;
    const seconds = Math.min(timeoutSeconds, this.settings.requestTimeout);
    const length = body ? lengthOf(body) : 0;
    // LocalAI refuses a body over its limit by closing the connection, and a client that is still writing
    // would miss the 413. So a large body waits until LocalAI has accepted its length.
    const askFirst = length > ASK_FIRST_ABOVE_BYTES;
    const options = {
      method,
      signal,
      headers: {
        ...(body && { "content-type": body.contentType, "content-length": String(length) }),
        ...(askFirst && { expect: "100-continue" }),
        ...headers,
      },
      ...(!repeatable && { agent: forBothSchemes(this.agents.fresh) }),
      timeout: { request: seconds * 1000 },
    };
    const explain = (error: unknown): unknown => signal.reason ?? this.#explain(error, seconds);

    return new Promise((resolve, reject) => {
      const attempt = (open: (withBody: Pick<OptionsInit, "body">) => Request): void => {
        const stream: Request = open({ body: payloadOf(outgoing, askFirst, () => stream) });
        let retried = false;
        stream.on("request", (request: ClientRequest) => this.#watch(request, stream));
        stream.on("response", (response: PlainResponse) => resolve(answerOf(response, stream, explain)));
        stream.on("error", (error: unknown) => {
          if (error instanceof HTTPError && !error.response.errored) resolve(refusalOf(error.response));
          else if (error instanceof RequestError) reject(explain(error));
          // A failed write comes unwrapped, before got has decided whether to retry.
          else stream.once("close", () => retried || reject(explain(error)));
        });
        // In its stream form got retries only while this listener is attached.
        if (!repeatable) return;
        stream.on("retry", (_count, _error, reopen) => {
          retried = true;
          attempt(reopen);
        });
      };
      attempt((withBody) => this.#got.stream(this.settings.baseUrl + path, { ...options, ...withBody }));
    });
  }

  #watch(request: ClientRequest, stream: Request): void {
    request.once("response", this.#limitBody);
    request.once("socket", (socket: Socket) => socket.setKeepAlive(true, PROBE_AFTER_MS));
    // got's timeouts cannot end a request that has no socket yet, as while a proxy leaves CONNECT unanswered.
    const giveUp = (): unknown => stream.destroy(unreachable(NO_CONNECTION, this.settings));
    const timer = setTimeout(giveUp, this.settings.connectTimeout * 1000).unref();
    for (const event of ["socket", "close"]) request.once(event, () => clearTimeout(timer));
  }

  /** got has no size limit, and reads an error's body by itself, so the limit sits on Node's own response. */
  readonly #limitBody = (response: IncomingMessage): void => {
    const { maxResponseBytes, baseUrl } = this.settings;
    const { "content-encoding": encoding = "identity", "content-length": announced } = response.headers;
    if (encoding !== "identity") {
      response.destroy(
        new Failure(`The answer is ${encoding}-compressed unasked. Check any proxy at ${baseUrl}.`),
      );
    }
    if (Number(announced) > maxResponseBytes) response.destroy(tooLarge(this.settings));
    let received = 0;
    response.on("data", (chunk: Buffer) => {
      received += chunk.length;
      if (received > maxResponseBytes) response.destroy(tooLarge(this.settings));
    });
  };

  #explain(error: unknown, seconds: number): unknown {
    if (!(error instanceof RequestError)) return brokeOff(this.settings);
    const ours = error.response?.errored ?? error.cause;
    if (ours instanceof Failure) return ours;
    // Without a system error code the fault is not the network's: a file could not be read, for one.
    if (error.code === "ERR_GOT_REQUEST_ERROR") return error;
    if (error instanceof TimeoutError) {
      return error.event === "request"
        ? timedOut(seconds, this.settings)
        : unreachable(NO_CONNECTION, this.settings);
    }
    // A peer that stops answering TCP's probes shows as a failed read.
    const { syscall } = error.cause as NodeJS.ErrnoException;
    const wasConnected = error.response || syscall === "read" || DROPPED_CONNECTION.includes(error.code);
    return wasConnected ? brokeOff(this.settings) : unreachable(error.code, this.settings);
  }
}

/** Milliseconds to wait, or 0 for no retry. got has already applied the limit, the codes and the longest wait. */
function retryDelay({ error, retryAfter }: RetryObject): number {
  if (error instanceof HTTPError) return retryAfter !== undefined && retryAfter >= 0 ? retryAfter + 1 : 0;
  // A pooled connection that drops before any answer was probably dead already.
  return error.request?.reusedSocket && !error.response ? 1 : 0;
}

function forBothSchemes(agent: Agents["pooled"]): OptionsInit["agent"] {
  return { http: agent, https: agent as HttpsAgent };
}

/** The body as got takes it. Without one, got's stream form would wait for a POST's body to be piped in. */
function payloadOf(
  { method, body }: Outgoing,
  askFirst: boolean,
  stream: () => Request,
): OptionsInit["body"] {
  if (!body) return method === "GET" ? undefined : "";
  if (!askFirst && body.parts.every((part) => typeof part === "string")) return body.parts.join("");
  return (async function* (): AsyncGenerator<Buffer | string> {
    const chunks = chunksOf(body);
    // got stops pulling when the request ends early, which would leave the file open.
    stream().once("close", () => chunks.return(undefined));
    if (askFirst) await waitForContinue(stream());
    yield* chunks;
  })();
}

function waitForContinue(stream: Request): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, CONTINUE_WAIT_MS).unref();
    stream.once("continue", resolve);
  });
}

function answerOf(response: PlainResponse, stream: Request, explain: (error: unknown) => unknown): Answer {
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield* stream;
    } catch (error) {
      throw explain(error);
    } finally {
      // Only this makes got let go of the call's signal. The connection is back in the pool by now.
      stream.destroy();
    }
  }
  // Node's own `buffer` consumer goes through a Blob, which takes half as much memory again.
  async function text(): Promise<string> {
    const pieces: Buffer[] = [];
    for await (const chunk of chunks()) pieces.push(chunk);
    return Buffer.concat(pieces).toString();
  }
  return { ...headOf(response), chunks, text };
}

/** got has read the body of an error status already. */
function refusalOf(response: PlainResponse): Answer {
  const body = response.rawBody ?? Buffer.alloc(0);
  return { ...headOf(response), chunks: () => [body], text: async () => body.toString() };
}

function headOf({ statusCode, headers }: PlainResponse): Omit<Answer, "chunks" | "text"> {
  const [mimeType = ""] = headers["content-type"]?.split(";") ?? [];
  return { status: statusCode, headers, mimeType: mimeType.trim().toLowerCase() };
}
