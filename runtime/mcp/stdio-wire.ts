import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { parseJson, withLongIntegersAsText } from "../core/json.js";
import type { Settings } from "../core/settings.js";
import { mostMessageBytes, tooLargeMessage } from "./message-size.js";

const NEWLINE = 10;
/** Clients write a request's id either before its parameters or after them. */
const ID_AT_START = /^\s*\{(?:\s*"\w+"\s*:\s*"[^"]*"\s*,)*\s*"id"\s*:\s*(\d+|"[^"]*")/;
const ID_AT_END = /"id"\s*:\s*(\d+|"[^"]*")(?:\s*,\s*"\w+"\s*:\s*"[^"]*")*\s*\}\s*$/;
const EDGE_BYTES = 200;

/** Lines of JSON on standard input and output. The SDK's transport would answer a line that is too long by closing. */
export class StdioWire implements Transport {
  onclose?: Transport["onclose"];
  onerror?: Transport["onerror"];
  onmessage?: Transport["onmessage"];
  readonly #settings: Settings;
  #pieces: Buffer[] = [];
  #size = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async start(): Promise<void> {
    process.stdin.on("data", (chunk: Buffer): void => {
      let from = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
        this.#add(chunk.subarray(from, end));
        this.#endLine();
        from = end + 1;
      }
      if (from < chunk.length) this.#add(chunk.subarray(from));
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    process.stdout.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    process.stdin.destroy();
    this.onclose?.();
  }

  #add(piece: Buffer): void {
    this.#size += piece.length;
    this.#pieces.push(piece);
    // Past the limit, only the two ends are kept.
    if (this.#size > mostMessageBytes(this.#settings)) this.#pieces.splice(1, this.#pieces.length - 3);
  }

  #endLine(): void {
    const line = Buffer.concat(this.#pieces);
    const isTooLong = this.#size > mostMessageBytes(this.#settings);
    this.#pieces = [];
    this.#size = 0;
    if (isTooLong) this.#refuse(line, -32000, tooLargeMessage(this.#settings));
    else if (line.length > 1) this.#deliver(line);
  }

  #deliver(line: Buffer): void {
    try {
      this.onmessage?.(deserializeMessage(withLongIntegersAsText(line.toString())));
    } catch {
      this.#refuse(line, -32600, "Each line must be one JSON-RPC message.");
    }
  }

  #refuse(line: Buffer, code: number, message: string): void {
    const [start, end] = [line.subarray(0, EDGE_BYTES), line.subarray(-EDGE_BYTES)];
    const [, id = ""] = ID_AT_START.exec(start.toString()) ?? ID_AT_END.exec(end.toString()) ?? [];
    void this.send({
      jsonrpc: "2.0",
      id: parseJson(id) as string | number | undefined,
      error: { code, message },
    });
  }
}
