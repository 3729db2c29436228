import {
  type JSONRPCMessage,
  parseJSONRPCMessage,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { parseJson, valuesAt } from "../core/json.js";
import { messageOf } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { Message } from "./message.js";

const NEWLINE = 10;
/** Clients write a request's id either before its parameters or after them. */
const ID_AT_START = /^\s*\{(?:\s*"\w+"\s*:\s*"[^"]*"\s*,)*\s*"id"\s*:\s*(\d+|"[^"]*")/;
const ID_AT_END = /"id"\s*:\s*(\d+|"[^"]*")(?:\s*,\s*"\w+"\s*:\s*"[^"]*")*\s*\}\s*$/;
const EDGE_BYTES = 200;

/** The two ends of a line, which is all that is needed to refuse it. */
interface Edges {
  start: Buffer;
  end: Buffer;
}

/** A line that did not come in one read. Once it is refused, only its edges are kept. */
interface LongLine extends Edges {
  content: Message | { refusal: string };
}

/** Lines of JSON on standard input and output. The SDK's transport would answer a line that is too long by closing. */
export class StdioWire implements Transport {
  onclose?: Transport["onclose"];
  onerror?: Transport["onerror"];
  onmessage?: Transport["onmessage"];
  readonly #settings: Settings;
  /** By request id, the long messages that are still to be answered. */
  readonly #unanswered = new Map<unknown, Message>();
  #line: LongLine | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async start(): Promise<void> {
    process.stdin.on("data", (chunk: Buffer): void => void this.#read(chunk));
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!("method" in message) && this.#unanswered.has(message.id)) await this.#release(message.id);
    process.stdout.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    process.stdin.destroy();
    this.onclose?.();
  }

  async #read(chunk: Buffer): Promise<void> {
    for (let from = 0; from < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, from);
      const piece = chunk.subarray(from, newline < 0 ? undefined : newline);
      from += piece.length + 1;
      if (this.#line || newline < 0) {
        process.stdin.pause();
        await this.#extendLine(piece, newline >= 0);
      } else if (piece.length > 1) this.#deliver(parseJson(piece.toString()), { start: piece, end: piece });
    }
    process.stdin.resume();
  }

  async #extendLine(piece: Buffer, isLast: boolean): Promise<void> {
    const line = this.#line ?? { start: piece, end: Buffer.alloc(0), content: new Message(this.#settings) };
    if (this.#line && line.start.length < EDGE_BYTES) line.start = Buffer.concat([line.start, piece]);
    line.end = Buffer.concat([line.end.subarray(-EDGE_BYTES), piece.subarray(-EDGE_BYTES)]);
    this.#line = isLast ? undefined : line;
    const { content } = line;
    if (content instanceof Message) {
      try {
        await content.add(piece);
        if (isLast) await this.#deliverLong(content, line);
      } catch (error) {
        line.content = { refusal: messageOf(error) };
        await content.release();
      }
    }
    if (isLast && "refusal" in line.content) this.#refuse(line, -32000, line.content.refusal);
  }

  async #deliverLong(message: Message, edges: Edges): Promise<void> {
    const value = await message.end();
    const [id] = valuesAt(value, "id");
    await this.#release(id);
    this.#unanswered.set(id, message);
    const isRequest = id !== undefined && valuesAt(value, "method").length > 0;
    const isBlank = edges.start.length <= 1;
    if (isBlank || !this.#deliver(value, edges) || !isRequest) await this.#release(id);
  }

  #deliver(value: unknown, edges: Edges): boolean {
    try {
      const message = parseJSONRPCMessage(value);
      this.onmessage?.(message);
      // A cancelled request gets no answer.
      if ("method" in message && message.method === "notifications/cancelled")
        void this.#release(message.params?.requestId);
      return true;
    } catch {
      this.#refuse(edges, -32600, "Each line must be one JSON-RPC message.");
      return false;
    }
  }

  async #release(id: unknown): Promise<void> {
    const message = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    await message?.release();
  }

  #refuse({ start, end }: Edges, code: number, message: string): void {
    const [, id = ""] =
      ID_AT_START.exec(start.subarray(0, EDGE_BYTES).toString()) ??
      ID_AT_END.exec(end.subarray(-EDGE_BYTES).toString()) ??
      [];
    void this.send({
      jsonrpc: "2.0",
      id: parseJson(id) as string | number | undefined,
      error: { code, message },
    });
  }
}
