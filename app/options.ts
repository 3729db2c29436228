import { nearest } from "../runtime/core/nearest.js";
import { messageOf } from "../runtime/core/outcome.js";
import type { Environment, Settings } from "../runtime/core/settings.js";
import { readSettings, SETTINGS, type SettingKey } from "./settings.js";

const HTTP_ONLY = [
  "workers",
  "host",
  "port",
  "path",
  "authToken",
  "allowUnauthenticated",
  "shareOutputs",
  "allowedHosts",
  "allowedOrigins",
] as const satisfies SettingKey[];

/** The settings as typed values, less those that only an HTTP server reads. */
export type Options = Partial<Omit<Settings, (typeof HTTP_ONLY)[number]>>;

export const OPTION_KEYS = Object.keys(SETTINGS).filter(
  (key) => !(HTTP_ONLY as readonly string[]).includes(key),
) as (keyof Options)[];

/** Options win over variables, and pass the same checks. An error names the option. */
export function readOptions(options: Options, environment: Environment): Settings {
  const flags: Environment = {};
  for (const [name, value] of Object.entries(options)) {
    const key = OPTION_KEYS.find((known) => known === name);
    if (!key) throw new Error(`There is no option "${name}". Closest: ${nearest(name, OPTION_KEYS, 1)}.`);
    if (value === undefined) continue;
    const { flag, parse } = SETTINGS[key];
    // A list becomes its items with commas between, which is how the variables spell one.
    const text = String(value);
    try {
      if (typeof value === "object" && !Array.isArray(value))
        throw new Error("use text, a number, a boolean or a list");
      parse(text.trim());
    } catch (error) {
      throw new Error(`${key}: ${messageOf(error)}.`);
    }
    flags[flag] = text;
  }
  return readSettings(environment, flags);
}
