import { setTimeout as sleep } from "node:timers/promises";
import { int32, int64, list, nested, string } from "../fields.js";
import { action, unary } from "../method.js";

const READY = 2;

export const lifecycle = {
  Health: unary({}, { text: string(1) }, () => ({ text: "OK" })),

  /** A model's config makes it slow to load with `options: [load_seconds:6]`. */
  LoadModel: action({ model: string(1), options: list(string(62)) }, async ({ model, options }) => {
    console.log(`Loading ${model}`);
    const seconds = options.find((option) => option.startsWith("load_seconds:"))?.split(":")[1];
    await sleep(Number(seconds ?? 0) * 1000);
  }),

  Status: unary({}, { state: int32(1), memory: nested(2, { bytes: int64(1) }) }, () => ({
    state: READY,
    memory: { bytes: process.memoryUsage.rss() },
  })),
};
