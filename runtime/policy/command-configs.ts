import { unescape as percentDecoded } from "node:querystring";
import { type JsonObject, parseJson } from "../core/json.js";
import { Failure } from "../core/outcome.js";
import type { PolicyFacts } from "../core/tool.js";
import { embeddedDocument } from "./documents.js";
import { folded, looseValuesAt } from "./go-keys.js";

/** `mcp.stdio` in a model's config, and its counterparts in an agent's. */
const COMMAND_KEY = /(^|\.)stdio$|^mcp_(stdio_servers|prepare_script)$/;
/** Fields in which LocalAI takes a whole config as text. */
const CONFIG_TEXT_KEY = /^(config|config_file|mcp)$/;

/** Stops any config that would make LocalAI run a program, and any that we cannot look into. */
export function refuseCommandConfigs({ remoteConfigs = {} }: PolicyFacts, input: JsonObject): void {
  inspect(input);
  for (const [path, when] of Object.entries(remoteConfigs)) {
    const values = looseValuesAt(input, path).filter(Boolean);
    if (values.some((value) => when === "always" || namesYaml(value))) refuseUnseen(path);
  }
}

function inspect(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [given, inner] of Object.entries(value)) {
    const key = folded(given);
    if (COMMAND_KEY.test(key) && !isEmpty(inner)) {
      refuse(`"${given}" would make LocalAI run a command on its machine`);
    }
    if (isDownload(key, value) && namesYaml(inner)) refuseUnseen(given);
    inspect(typeof inner === "string" && CONFIG_TEXT_KEY.test(key) ? readConfig(given, inner) : inner);
  }
}

/** Downloads land in the models folder, where any YAML file is read as a config. */
function isDownload(key: string, holder: object): boolean {
  return (
    key === "model" || key === "mmproj" || (key === "filename" && looseValuesAt(holder, "uri").length > 0)
  );
}

function readConfig(key: string, text: string): unknown {
  const document = parseJson(text) ?? embeddedDocument(text);
  // LocalAI's YAML parser may accept what ours does not, so text that we cannot read is refused.
  if (document === undefined && text.includes(":")) {
    throw new Failure(`${key} is neither valid JSON nor plain YAML. Nothing was sent.`);
  }
  return document;
}

function namesYaml(value: unknown): boolean {
  return typeof value === "string" && /\.ya?ml\b/i.test(percentDecoded(value));
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

function refuseUnseen(field: string): never {
  refuse(`${field} names a config that LocalAI would download unseen, and a config can run commands`);
}

function refuse(reason: string): never {
  throw new Failure(
    `Refused: ${reason}. Nothing was sent. The operator can allow it with LOCALAI_MCP_ALLOW_COMMAND_CONFIGS.`,
  );
}
