import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, type IncomingHttpHeaders, request } from "node:http";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Child } from "./process.js";

export type Revision = "2025" | "2026";
// biome-ignore lint/suspicious/noExplicitAny: answers are checked where they are read
export type Json = any;

interface Message {
  jsonrpc: "2.0";
  id?: number;
  method: string;
  params: Json;
}

interface Http {
  port: number;
  /** The peer answers a call on its session's own stream, and not on the POST. */
  answersOnStream?: boolean;
}

/** Sends one message and gives the answer to it, if it has an id. */
type Wire = (message: Message) => Promise<Json>;

const VERSIONS = { 2025: "2025-06-18", 2026: "2026-07-28" };
const CLIENT = { name: "bench", version: "0" };
const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": VERSIONS[2026],
  "io.modelcontextprotocol/clientInfo": CLIENT,
  "io.modelcontextprotocol/clientCapabilities": {},
};

let lastId = 0;

/** The least that is an MCP client. An SDK's client would cost more than the servers that it measures. */
export class Driver {
  private constructor(
    readonly child: Child,
    private readonly wire: Wire,
    private readonly revision: Revision,
  ) {}

  /** Over one HTTP connection or over stdio. */
  static async open(child: Child, revision: Revision, http?: Http): Promise<Driver> {
    const wire = http ? httpWire(child, http, revision) : stdioWire(child);
    const driver = new Driver(child, wire, revision);
    if (revision === "2025") {
      await driver.request("initialize", {
        protocolVersion: VERSIONS[2025],
        capabilities: {},
        clientInfo: CLIENT,
      });
      await wire({ jsonrpc: "2.0", method: "notifications/initialized", params: {} });
    }
    return driver;
  }

  async request(method: string, given: object = {}): Promise<Json> {
    const id = ++lastId;
    const params = this.revision === "2026" ? { ...given, _meta: ENVELOPE } : given;
    const answer = await this.wire({ jsonrpc: "2.0", id, method, params });
    if (answer?.id !== id || !answer.result) assert.fail(`${method} #${id} got ${JSON.stringify(answer)}`);
    return answer.result;
  }

  async tools(): Promise<Json[]> {
    const { tools } = await this.request("tools/list");
    assert(tools.length > 0, "The tool list is empty.");
    return tools;
  }

  /** The content blocks of a call that succeeded. */
  async content(name: string, input: object): Promise<Json[]> {
    const { content, isError } = await this.request("tools/call", { name, arguments: input });
    if (isError) assert.fail(`${name} failed: ${content[0].text}`);
    return content;
  }

  /** The JSON in the first block. */
  async call(name: string, input: object = {}): Promise<Json> {
    return JSON.parse((await this.content(name, input))[0].text);
  }

  callHidden(name: string, input: object = {}): Promise<Json> {
    return this.call("execute_additional_tool", { tool_name: name, arguments: JSON.stringify(input) });
  }
}

/** Pairs the answers on a stream, one to a line, with the requests that wait for them. */
class Inbox {
  readonly #waiting = new Map<number, { resolve(answer: Json): void; reject(error: Error): void }>();

  constructor({ ended }: Child) {
    ended.then((error: Error): void => {
      for (const { reject } of this.#waiting.values()) reject(error);
    });
  }

  read(input: Readable): void {
    // A stream breaks when its server stops, which `ended` reports.
    createInterface({ input })
      .on("error", () => {})
      .on("line", (line: string): void => {
        // LocalAI's own server may log a last line to stdout as it stops.
        if (!/^(data: )?\{/.test(line)) return;
        const answer = JSON.parse(line.slice(line.indexOf("{")));
        this.#waiting.get(answer.id)?.resolve(answer);
        this.#waiting.delete(answer.id);
      });
  }

  async answerTo({ id }: Message): Promise<Json> {
    return id && new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }
}

function stdioWire(child: Child): Wire {
  const inbox = new Inbox(child);
  inbox.read(child.process.stdout);
  return (message: Message): Promise<Json> => {
    child.process.stdin.write(`${JSON.stringify(message)}\n`);
    return inbox.answerTo(message);
  };
}

function httpWire(child: Child, { port, answersOnStream }: Http, revision: Revision): Wire {
  const url = new URL(`http://127.0.0.1:${port}/mcp`);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const headers: IncomingHttpHeaders = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    "mcp-protocol-version": VERSIONS[revision],
  };
  const routing = ({ method, params }: Message): IncomingHttpHeaders =>
    revision === "2026" ? { "mcp-method": method, ...(params.name && { "mcp-name": params.name }) } : {};

  let inbox: Inbox | undefined;
  const joinSession = async (session: string | string[]): Promise<void> => {
    headers["mcp-session-id"] = session;
    if (!answersOnStream) return;
    inbox = new Inbox(child);
    const stream = request(url, { headers }, (response) => inbox?.read(response));
    await once(stream.end(), "finish");
  };

  return async (message: Message): Promise<Json> => {
    const streamed = message.method === "tools/call" && inbox?.answerTo(message);
    const post = request(url, { method: "POST", agent, headers: { ...headers, ...routing(message) } });
    const [response] = await once(post.end(JSON.stringify(message)), "response");
    const body = await text(response);
    const session = response.headers["mcp-session-id"];
    if (session && message.method === "initialize") await joinSession(session);
    if (response.statusCode === 202 || !message.id) return streamed;
    // In an event stream the answer is the last event.
    return JSON.parse(body.startsWith("{") ? body : body.slice(body.lastIndexOf("\ndata: ") + 7));
  };
}
