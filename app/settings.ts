import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseDefaultModels } from "../features/models/jobs.js";
import { mapValues } from "../runtime/core/json.js";
import { messageOf } from "../runtime/core/outcome.js";
import {
  DEFAULT_TIME_LIMITS,
  dataFolder,
  type Environment,
  LONGEST_TIMER_SECONDS,
  type Settings,
} from "../runtime/core/settings.js";

export interface Setting<Value> {
  variable: string;
  /** A second variable that is read when the first is unset. */
  alias?: string;
  flag: string;
  default: string;
  help: string;
  parse(text: string): Value;
}

const MEBIBYTE = 1024 * 1024;

const text = (value: string): string => value;
const list = (value: string): string[] => value.split(/[\s,]+/).filter(Boolean);
const lowerCaseList = (value: string): string[] => list(value.toLowerCase());
const path = (value: string): string => value && resolve(value.replace(/^~(?=$|[\\/])/, homedir()));

function oneOf<const Word extends string>(...words: Word[]): (value: string) => Word {
  return (value: string): Word => {
    const word = words.find((candidate) => candidate === value.toLowerCase());
    if (word === undefined) throw new Error(`use one of ${words.join(", ")}, not "${value}"`);
    return word;
  };
}

export function onOrOff(value: string): boolean {
  const word = oneOf("true", "false", "1", "0", "yes", "no", "on", "off")(value);
  return ["true", "1", "yes", "on"].includes(word);
}

function numberWithin(least: number, most: number, kind = "whole number"): (value: string) => number {
  const form = kind === "whole number" ? /^\d+$/ : /^\d*\.?\d+$/;
  return (value: string): number => {
    if (form.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new Error(`use a ${kind} from ${least} to ${most}, not "${value}"`);
  };
}

const seconds = numberWithin(0.01, LONGEST_TIMER_SECONDS, "number of seconds");
const bytes = numberWithin(0, Number.MAX_SAFE_INTEGER);

function token(value: string): string {
  if (/^[\x20-\x7e]*$/.test(value)) return value;
  throw new Error("it holds a character that cannot go in an HTTP header");
}

function baseUrl(value: string): string {
  const address = value.includes("://") ? value : `http://${value}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new Error("use an http(s) address such as http://127.0.0.1:8080");
  }
  if (url.username || url.password) throw new Error("leave credentials out and set LOCALAI_API_KEY");
  return url.origin + url.pathname.replace(/\/+$/, "").replace(/\/v1$/i, "");
}

function origins(value: string): string[] {
  return list(value).map((origin) => {
    if (/^https?:\/\//i.test(origin) && URL.canParse(origin)) return new URL(origin).origin;
    throw new Error(`use origins such as https://chat.example.com, not "${origin}"`);
  });
}

function setting<Value>(
  variable: string,
  initial: string | number,
  parse: (text: string) => Value,
  help: string,
  names: Partial<Pick<Setting<Value>, "alias" | "flag">> = {},
): Setting<Value> {
  const flag = variable
    .replace(/^(LOCALAI_)?(MCP_)?/, "")
    .toLowerCase()
    .replaceAll("_", "-");
  return { variable, flag, default: String(initial), parse, help, ...names };
}

/** The one definition of our variables, flags, help and documentation. */
export const SETTINGS: { [Key in keyof Settings]: Setting<Settings[Key]> } = {
  baseUrl: setting(
    "LOCALAI_BASE_URL",
    "http://127.0.0.1:8080",
    baseUrl,
    "LocalAI's address. A path prefix is kept; a final /v1 is dropped.",
    { alias: "LOCALAI_MCP_TARGET", flag: "target" },
  ),
  apiKey: setting("LOCALAI_API_KEY", "", token, "LocalAI's API key. Sent to that address only."),
  defaultModels: setting(
    "LOCALAI_MCP_DEFAULT_MODELS",
    "",
    parseDefaultModels,
    "The model for each job when a call names none, such as chat=qwen3-4b,image=flux.",
  ),
  exposedTools: setting(
    "LOCALAI_MCP_EXPOSED_TOOLS",
    "",
    lowerCaseList,
    "Tools and groups to list, such as everyday or default,transcribe_audio; * for all 123 documented operations; none or gateway-only for the five helpers alone.",
  ),
  readOnly: setting("LOCALAI_MCP_READ_ONLY", "false", onOrOff, "Allow reading and generating only."),
  denyTools: setting("LOCALAI_MCP_DENY_TOOLS", "", list, "Tools and groups that can never be called."),
  confirm: setting(
    "LOCALAI_MCP_CONFIRM",
    "argument",
    oneOf("argument", "elicit", "off"),
    "How risky calls are confirmed: argument, elicit (the host asks the user) or off.",
  ),
  allowCommandConfigs: setting(
    "LOCALAI_MCP_ALLOW_COMMAND_CONFIGS",
    "false",
    onOrOff,
    "Allow configs that make LocalAI run a command (mcp.stdio), and configs that it downloads unseen.",
  ),
  requestTimeout: setting(
    "LOCALAI_REQUEST_TIMEOUT",
    "",
    (value: string): number => (value ? seconds(value) : Number.POSITIVE_INFINITY),
    `Seconds that one request to LocalAI may take in all. Default: ${DEFAULT_TIME_LIMITS.read} for a plain read, and ${DEFAULT_TIME_LIMITS.work / 3600} hours for anything else.`,
  ),
  connectTimeout: setting("LOCALAI_CONNECT_TIMEOUT", 10, seconds, "Seconds to wait for a connection."),
  waitSeconds: setting(
    "LOCALAI_MCP_WAIT_SECONDS",
    45,
    seconds,
    "Seconds after which a call answers pending and carries on.",
  ),
  maxConcurrentCalls: setting(
    "LOCALAI_MCP_MAX_CONCURRENT_CALLS",
    256,
    numberWithin(1, 100_000),
    "Calls that one process runs at once. More are refused, except those that check on work or stop it.",
  ),
  maxUploadBytes: setting(
    "LOCALAI_MCP_MAX_UPLOAD_BYTES",
    100 * MEBIBYTE,
    bytes,
    "Most bytes of files in one call.",
  ),
  maxResponseBytes: setting(
    "LOCALAI_MCP_MAX_RESPONSE_BYTES",
    100 * MEBIBYTE,
    bytes,
    "Most bytes in one answer from LocalAI.",
  ),
  inlineBinaryLimit: setting(
    "LOCALAI_MCP_INLINE_BINARY_LIMIT",
    700_000,
    bytes,
    "Most bytes of image and audio blocks in one result.",
  ),
  saveBinary: setting(
    "LOCALAI_MCP_SAVE_BINARY",
    "true",
    onOrOff,
    "Keep media that was also sent inline. Media that was not is always kept.",
  ),
  outputDir: setting(
    "LOCALAI_MCP_OUTPUT_DIR",
    "",
    path,
    "Where media and long results are saved. Default: output in the user's data folder.",
  ),
  fileRoot: setting(
    "LOCALAI_MCP_FILE_ROOT",
    "",
    path,
    "The folder whose files may be read, and where save_as writes. Default: the data folder and, over stdio, the working directory unless it is / or home.",
  ),
  fileUrlHosts: setting(
    "LOCALAI_MCP_FILE_URL_HOSTS",
    "",
    lowerCaseList,
    "Private hosts (name or name:port) that file URLs may reach.",
  ),
  ffmpeg: setting(
    "LOCALAI_MCP_FFMPEG",
    "ffmpeg",
    (value: string): string => (/[\\/]/.test(value) ? path(value) : value),
    "The ffmpeg program, which cuts and converts audio and video.",
  ),
  servers: setting(
    "LOCALAI_MCP_SERVERS",
    "",
    path,
    "An mcp.json whose servers' tools join the hidden catalog.",
  ),
  serverTimeout: setting(
    "MCP_TIMEOUT",
    60,
    seconds,
    "Seconds that a mounted server gets, unless its entry gives a timeout.",
  ),
  logServerErrors: setting(
    "MCP_LOG_ERRORS",
    "false",
    onOrOff,
    "Log what mounted servers write to stderr during calls too.",
  ),
  workers: setting("MCP_WORKERS", 1, numberWithin(1, 256), "Processes that serve runs."),
  host: setting("MCP_HOST", "127.0.0.1", text, "The address that serve binds."),
  port: setting("MCP_PORT", 8000, numberWithin(0, 65535), "The port that serve binds."),
  path: setting(
    "MCP_PATH",
    "/mcp",
    (value: string): string => `/${value.replace(/^\/+|\/+$/g, "")}`,
    "The path of the MCP endpoint.",
  ),
  authToken: setting("MCP_AUTH_TOKEN", "", token, "The bearer token that HTTP clients must send."),
  allowUnauthenticated: setting(
    "MCP_ALLOW_UNAUTHENTICATED",
    "false",
    onOrOff,
    "Bind beyond loopback without a token, behind a proxy or a container's published port.",
  ),
  shareOutputs: setting(
    "LOCALAI_MCP_SHARE_OUTPUTS",
    "false",
    onOrOff,
    "Let every HTTP client list, glob and clear the output folder, with what other clients made.",
  ),
  allowedHosts: setting(
    "MCP_ALLOWED_HOSTS",
    "",
    lowerCaseList,
    "Host names that HTTP clients may use, besides the loopback ones.",
  ),
  allowedOrigins: setting(
    "MCP_ALLOWED_ORIGINS",
    "",
    origins,
    "Browser origins that may call, besides loopback ones and LocalAI's.",
  ),
};

export type SettingKey = keyof Settings;

/** Flags win over variables. A bad value throws an error that names its setting. */
export function readSettings(environment: Environment, flags: Environment = {}): Settings {
  const settings = mapValues(SETTINGS, (definition: Setting<unknown>) => {
    const { variable, alias, flag } = definition;
    const sources: [string, string | undefined][] = [
      [`--${flag}`, flags[flag]],
      [variable, environment[variable]],
      [alias ?? "", alias && environment[alias]],
    ];
    const [source, value = definition.default] = sources.find(([, given]) => isSet(given)) ?? [variable];
    try {
      return definition.parse(value.trim());
    } catch (error) {
      throw new Error(`${source}: ${messageOf(error)}.`);
    }
  }) as Settings;
  return { ...settings, outputDir: settings.outputDir || join(dataFolder(), "output") };
}

// Claude Desktop passes an optional setting that was left blank as its own placeholder.
function isSet(value: string | undefined): boolean {
  return Boolean(value?.trim()) && !value?.startsWith("${user_config.");
}
