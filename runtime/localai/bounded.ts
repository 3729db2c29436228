import type { IncomingMessage } from "node:http";
import { Failure } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { brokeOff } from "./errors.js";

/** The two ways to read an answer's body. Both fail past the size or time limit; use one. */
export interface BoundedBody {
  chunks(): AsyncGenerator<Buffer>;
  text(): Promise<string>;
}

/** Throws at once if the headers already show that the body cannot be taken. */
export function bounded(response: IncomingMessage, settings: Settings): BoundedBody {
  const { "content-encoding": encoding = "identity", "content-length": announced } = response.headers;
  let size = 0;
  const admit = (bytes: number): boolean => {
    if (bytes <= settings.maxResponseBytes) return true;
    response.destroy();
    return false;
  };
  const tooLarge = (): Failure =>
    new Failure(
      `LocalAI's answer is over ${settings.maxResponseBytes} bytes. Ask for less, or raise LOCALAI_MCP_MAX_RESPONSE_BYTES.`,
    );
  const explained = (error: unknown): unknown =>
    (error as NodeJS.ErrnoException).code === "ECONNRESET" ? brokeOff(settings) : error;

  if (encoding !== "identity") {
    response.destroy();
    throw new Failure(
      `The answer is ${encoding}-compressed unasked. Check any proxy at ${settings.baseUrl}.`,
    );
  }
  if (!admit(Number(announced ?? 0))) throw tooLarge();

  return {
    async *chunks(): AsyncGenerator<Buffer> {
      try {
        for await (const chunk of response as AsyncIterable<Buffer>) {
          size += chunk.length;
          if (!admit(size)) throw tooLarge();
          yield chunk;
        }
      } catch (error) {
        throw explained(error);
      }
    },
    // Nearly every answer is read this way, and events cost a good deal less than an iterator.
    text: (): Promise<string> =>
      new Promise<Buffer>((resolve, reject) => {
        const chunks: Buffer[] = [];
        if (response.errored) reject(explained(response.errored));
        response.on("error", (error: Error) => reject(explained(error)));
        response.on("end", () => resolve(Buffer.concat(chunks)));
        response.on("data", (chunk: Buffer) => {
          size += chunk.length;
          if (admit(size)) chunks.push(chunk);
          else reject(tooLarge());
        });
      }).then(String),
  };
}
