import { isObject, type JsonObject } from "../json.js";
import { Failure } from "../outcome.js";
import type { Guarded } from "../tool.js";
import { embeddedDocument } from "./documents.js";
import { folded, looseValuesAt } from "./go-keys.js";

/** `mcp.stdio` in a model's config, and its counterparts in an agent's. */
const COMMAND_KEY = /(^|\.)stdio$|^mcp_(stdio_servers|prepare_script)$/;
/** Fields in which LocalAI takes a whole config as text. */
const CONFIG_TEXT_KEY = /^(body|config|config_file|mcp|yaml)$/;
const YAML_FILE = /\.ya?ml\b/i;

/** Stops any config that would make LocalAI run a program, and any that we cannot look into. */
export function refuseCommandConfigs({ remoteConfigs = {} }: Guarded, input: JsonObject): void {
  const command = findCommand(input);
  if (command) refuse(`"${command}" would make LocalAI run a command on its machine`);

  for (const [path, when] of Object.entries(remoteConfigs)) {
    const values = looseValuesAt(input, path).filter(Boolean);
    if (values.some((value) => when === "always" || YAML_FILE.test(String(value)))) {
      refuse(`${path} names a config that LocalAI would download unseen, and a config can run commands`);
    }
  }
}

function findCommand(value: unknown, seen = new Set<unknown>()): string | undefined {
  // YAML aliases can make a document refer to itself.
  if (typeof value !== "object" || value === null || seen.has(value)) return undefined;
  seen.add(value);
  for (const [key, inner] of Object.entries(value)) {
    if (COMMAND_KEY.test(folded(key)) && !isEmpty(inner)) return key;
    const isConfigText = typeof inner === "string" && CONFIG_TEXT_KEY.test(folded(key));
    const found = isConfigText ? findCommandInText(inner, seen) : findCommand(inner, seen);
    if (found) return found;
  }
  return undefined;
}

function findCommandInText(text: string, seen: Set<unknown>): string | undefined {
  const document = embeddedDocument(text);
  // LocalAI's YAML parser may accept what ours does not, so unreadable text is not waved through.
  if (document === undefined && text.includes(":")) {
    throw new Failure("The config is neither valid JSON nor valid YAML. Nothing was sent.");
  }
  return findCommand(document, seen);
}

function isEmpty(value: unknown): boolean {
  return !value || ((isObject(value) || Array.isArray(value)) && Object.keys(value).length === 0);
}

function refuse(reason: string): never {
  throw new Failure(
    `Refused: ${reason}. Nothing was sent. The operator can allow it with LOCALAI_MCP_ALLOW_COMMAND_CONFIGS.`,
  );
}
