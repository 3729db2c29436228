import type { ServerResponse } from "node:http";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/server";

/**
 * Carries one request's messages onto its HTTP response: plain JSON, or an event stream once there is
 * progress to send. The SDK's own transport would open a web stream for every call, at twice the CPU.
 */
export class HttpExchange implements Transport {
  onclose?: Transport["onclose"];
  onmessage?: Transport["onmessage"];
  readonly #response: ServerResponse;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  async start(): Promise<void> {
    // Closing aborts the handler, which is what a client that has gone should do.
    this.#response.once("close", () => this.#response.writableFinished || this.onclose?.());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const response = this.#response;
    const isAnswer = !("method" in message);
    if (response.writableEnded) return;
    if (isAnswer && !response.headersSent) {
      response.setHeader("content-type", "application/json").end(JSON.stringify(message));
      return;
    }
    this.#stream().write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
    if (isAnswer) response.end();
  }

  /** Ends the exchange without an answer, as a cancelled request must. */
  async close(): Promise<void> {
    if (this.#response.writableEnded) return;
    this.#stream().end();
    this.onclose?.();
  }

  #stream(): ServerResponse {
    const headers = {
      "content-type": "text/event-stream",
      "cache-control": "no-cache",
      "x-accel-buffering": "no",
    };
    return this.#response.headersSent ? this.#response : this.#response.writeHead(200, headers);
  }
}
