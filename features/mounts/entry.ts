import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse as parseEnv } from "dotenv";
import * as z from "zod";
import { mapValues } from "../../runtime/core/json.js";
import type { Environment } from "../../runtime/core/settings.js";
import { LONGEST_TIMER_SECONDS } from "../../runtime/core/settings.js";
import { substitute } from "./variables.js";

export interface Program {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
}

export interface Endpoint {
  url: string;
  headers: Record<string, string>;
  sse: boolean;
}

/** One server of the file, ready to be reached. */
export interface Entry {
  target: Program | Endpoint;
  description?: string;
  timeout?: number;
  keepAlive: boolean;
}

const Text = z.union([z.string(), z.number(), z.boolean()], "expected text").transform(String);
const TextMap = z.record(z.string(), Text.nullable()).default({});

/** Hosts keep fields of their own here, so unknown ones are ignored. */
export const WrittenEntry = z.object({
  command: z.string().trim().optional(),
  args: z.array(Text).default([]),
  env: TextMap,
  envFile: z.string().optional(),
  cwd: z.string().optional(),
  url: z.string().trim().optional(),
  type: z.string().optional(),
  headers: TextMap,
  description: z.string().optional(),
  timeout: z.coerce.number().positive().max(LONGEST_TIMER_SECONDS).optional(),
  keepAlive: z.boolean().default(false),
  disabled: z.boolean().default(false),
});

/** Throws the reason why this server cannot be used. It never quotes a value, which may be a secret. */
export function resolveEntry(
  written: z.infer<typeof WrittenEntry>,
  workspace: string,
  variables: Environment,
): Entry {
  const { command, args, env, envFile, cwd, url, type, headers, description, timeout, keepAlive } = written;
  const fill = (text: string): string => substitute(text, variables);
  const fillEach = (map: Record<string, string | null>): Record<string, string> =>
    mapValues(map, (value) => fill(value ?? ""));
  const path = (text: string): string => resolve(workspace, fill(text));

  if (command && !url) {
    const fromFile = envFile ? parseEnv(new TextDecoder().decode(readFileSync(path(envFile)))) : {};
    const target = {
      command: fill(command),
      args: args.map(fill),
      env: { ...fromFile, ...fillEach(env) },
      cwd: cwd && path(cwd),
    };
    return { target, description, timeout, keepAlive };
  }
  if (url && !command) {
    return { target: endpoint(fill(url), fillEach(headers), type), description, timeout, keepAlive };
  }
  throw new Error('give either "command" or "url"');
}

function endpoint(url: string, headers: Record<string, string>, type: string | undefined): Endpoint {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new Error('"url" is no http(s) address');
  const { username, password, pathname } = new URL(url);
  if (username || password) throw new Error('move the credentials from "url" to "headers"');
  for (const [name, value] of Object.entries(headers)) {
    if (/[^\x20-\x7e]/.test(value.trim()))
      throw new Error(`the header ${name} holds a character that HTTP forbids`);
  }
  return { url, headers, sse: type ? type.toLowerCase() === "sse" : /\/sse\/?$/.test(pathname) };
}
