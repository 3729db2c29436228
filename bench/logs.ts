// A folder of small logs to run a batch on. Each has a FATAL line of its own, which the stand-in's reply repeats.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Driver, Json } from "./driver.js";
import { log } from "./prose.js";
import type { Rig } from "./rig.js";

export const QUESTION = "What went wrong?";
export const CHAT_MODEL = "qwen3-vl-4b-instruct";

export function logName(index: number): string {
  return `host-${index}.txt`;
}

export function faultIn(index: number): string {
  return `FATAL on host ${index}.`;
}

export function writeLogs(rig: Rig, count: number): string {
  const folder = rig.path(`logs-${count}`);
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++)
    writeFileSync(join(folder, logName(index)), log(1000, [faultIn(index)]));
  return folder;
}

export function askAbout(driver: Driver, files: object): Promise<Json> {
  const request = { model: CHAT_MODEL, messages: [{ role: "user", content: QUESTION }] };
  return driver.call("chat", { request, ...files });
}

export function eachLog(driver: Driver, folder: string, table: string): Promise<Json> {
  return askAbout(driver, { each: folder, save_as: table });
}
