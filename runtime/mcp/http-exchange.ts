import type { ServerResponse } from "node:http";
import {
  type JSONRPCMessage,
  type MessageClassification,
  PerRequestHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { writeMessage } from "./write-message.js";

/**
 * Carries one request's messages onto its HTTP response: plain JSON, or an event stream once there is
 * progress to send. The SDK's own methods would go through web requests and streams, at twice the CPU.
 */
export class HttpExchange extends PerRequestHTTPServerTransport {
  readonly #response: ServerResponse;

  constructor(response: ServerResponse, classification: MessageClassification) {
    super({ classification });
    this.#response = response;
  }

  override async start(): Promise<void> {
    // Closing aborts the handler, which is what a client that has gone should do.
    this.#response.once("close", () => this.#response.writableFinished || this.onclose?.());
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    const response = this.#response;
    const isAnswer = !("method" in message);
    if (response.writableEnded) return;
    if (isAnswer && !response.headersSent) {
      writeMessage(message, response.setHeader("content-type", "application/json"));
      response.end();
      return;
    }
    this.#stream().write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
    if (isAnswer) response.end();
  }

  /** Ends the exchange without an answer, as a cancelled request must. */
  override async close(): Promise<void> {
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
