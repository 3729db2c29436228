import type { JsonObject } from "../../runtime/core/json.js";
import type { Operation } from "../../runtime/core/operation.js";
import { Failure } from "../../runtime/core/outcome.js";
import { isCron } from "../agents/cron.js";

/** Rewrites or refuses a body that LocalAI would take without complaint and then get wrong. */
const ADAPTERS: Record<NonNullable<Operation["adapter"]>, (body: JsonObject) => JsonObject> = {
  image({ prompt, negative_prompt: negative, size, ...rest }: JsonObject): JsonObject {
    const fold = (text: unknown): string => withNegative(String(text), negative);
    return {
      ...rest,
      prompt: Array.isArray(prompt) ? prompt.map(fold) : fold(prompt),
      size: size && pictureSize(String(size)),
    };
  },
  schedule(body: JsonObject): JsonObject {
    const cron = String(body.cron ?? "").trim();
    if (!cron) return body;
    if (isCron(cron)) return { ...body, cron };
    throw new Failure(
      "cron: use five fields (minute 0-59, hour 0-23, day, month, weekday 0-6) such as 0 9 * * *, or @daily, or @every 90m. Nothing was sent.",
    );
  },
};

export function adapt({ adapter }: Operation, input: JsonObject): JsonObject {
  return adapter ? { ...input, request: ADAPTERS[adapter](input.request as JsonObject) } : input;
}

/** LocalAI ignores `negative_prompt`: it takes what follows the first `|`, and drops what follows a second. */
function withNegative(prompt: string, negative: unknown): string {
  // One bar is that convention. Several separate the parts of what is wanted.
  const parts = prompt.split("|");
  const [wanted, ...unwanted] = parts.length > 2 ? [parts.join(",")] : parts;
  if (negative) unwanted.push(String(negative).replaceAll("|", ", "));
  return unwanted.length > 0 ? `${wanted}|${unwanted.join(", ")}` : `${wanted}`;
}

/** LocalAI makes any size that it cannot read 512x512. */
function pictureSize(size: string): string {
  const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size) ?? [];
  if (!width) throw new Failure("size: use WIDTHxHEIGHT, such as 768x512. Nothing was sent.");
  return `${width}x${height}`;
}
