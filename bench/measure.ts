import assert from "node:assert/strict";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import type { Driver, Json } from "./driver.js";
import { words } from "./fixtures.js";
import { growth, type Row } from "./report.js";
import { type Contender, OURS } from "./rig.js";

export type Trial = () => Promise<number>;

/** Two peaks count as the same within this, since the collector's timing alone moves one by about as much. */
export const SAME_MEMORY_MIB = 40;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

/**
 * The median of each trial. They take turns, and each round starts with another, so that whatever else
 * the machine does falls on all alike. The warm-up rounds are not counted.
 */
export async function interleave<Name extends string>(
  trials: Record<Name, Trial>,
  rounds: number,
  warmUps = 1,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Trial>(trials).map(([name, trial]) => ({
    name,
    trial,
    values: [] as number[],
  }));
  for (let round = 0; round < warmUps + rounds; round++) {
    const first = round % runs.length;
    for (const { trial, values } of [...runs.slice(first), ...runs.slice(0, first)])
      values.push(await trial());
  }
  const medians = runs.map(({ name, values }) => [name, median(values.slice(warmUps))]);
  return Object.fromEntries(medians);
}

/** A row that sets a trial at the usual size against one at ten times that. */
export async function atBothSizes(
  measure: string,
  rounds: number,
  make: (scale: number) => Promise<Trial>,
): Promise<Row> {
  const { usual, tenfold } = await interleave({ usual: await make(1), tenfold: await make(10) }, rounds, 2);
  return growth(measure, usual, tenfold);
}

/** Makes a value for each name, one after another. */
export async function each<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value | Promise<Value>,
): Promise<Record<Name, Value>> {
  const made = {} as Record<Name, Value>;
  for (const name of names) made[name] = await make(name);
  return made;
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A trial that gives the server's CPU milliseconds for one step, with one in flight at a time. */
export function cpuPerStep(
  { child }: Driver,
  steps: number,
  step: (index: number) => Promise<unknown>,
): Trial {
  return async (): Promise<number> => {
    const before = child.cpuMs();
    for (let index = 0; index < steps; index++) await step(index);
    return (child.cpuMs() - before) / steps;
  };
}

export function chatRequest(content: string, more?: object): object {
  return { model: "bench", messages: [{ role: "user", content }], ...more };
}

/** A streamed request, and the text that its chunks add up to. */
export function streamedChat(opening: string, chunks: number): { request: object; text: string } {
  const request = chatRequest(opening, { stream: true, max_tokens: chunks });
  return { request, text: [opening, ...words(chunks)].join(" ") };
}

/** One chat call, checked against its own request. */
export async function chat(
  driver: Driver,
  contender: Contender,
  index: number,
  way: "call" | "callHidden" = "call",
): Promise<void> {
  const content = `Please repeat this sentence, number ${index}, word for word.`;
  const request = chatRequest(content);
  const answer = await driver[way]("chat", contender === OURS ? { request } : request);
  assert.equal((answer.data ?? answer).choices[0].message.content, content);
}

/** What a host shows a model of each tool. */
export function listTokens(tools: Json[]): number {
  const shown = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return shown.reduce((sum, tool) => sum + countTokens(JSON.stringify(tool)), 0);
}
