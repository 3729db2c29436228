import { VERSION } from "../../runtime/core/package.js";
import { onOrOff, SETTINGS, type Setting } from "../settings.js";
import { COMMANDS, type Command, type CommandName } from "./commands.js";
import { HOSTS } from "./hosts.js";
import { EXIT } from "./invocation.js";
import { columns } from "./print.js";

const DETAILS: Partial<Record<CommandName, string>> = {
  serve: `Examples:
  localai-mcp serve --target http://gpu-box:8080 --read-only
  localai-mcp serve --dotenv .env --port 9000`,
  doctor: `It changes nothing in LocalAI, and exits with ${EXIT.failed} when a check fails.`,
  tools: `Examples:
  localai-mcp tools speech to text
  localai-mcp tools generate_image`,
  call: `The arguments come from JSON, or from standard input when that is a pipe or a file, or JSON is -.
Exit codes: ${EXIT.ok} done or, with "wait": false, started, ${EXIT.failed} the call failed, ${EXIT.misuse} bad command line or setting, ${EXIT.interrupted} interrupted.

Examples:
  localai-mcp call list_models
  localai-mcp call chat < question.json
  localai-mcp call delete_model '{"name":"old-model"}' --yes`,
  config: `Hosts: ${Object.keys(HOSTS).join(", ")}.
The snippet carries the settings now in force, but never the API key.

Example:
  localai-mcp config vscode --target http://gpu-box:8080 --read-only`,
};

export function help(name?: CommandName): string {
  return (name ? commandHelp(name) : overview()).filter(Boolean).join("\n\n");
}

function overview(): string[] {
  const commands = Object.entries<Command>(COMMANDS);
  return [
    `localai-mcp ${VERSION}: all of LocalAI as an MCP server`,
    "Usage: localai-mcp [COMMAND] [FLAGS]",
    `Commands:\n${columns(commands.map(([name, { operands = "", summary }]) => [`${name} ${operands}`, summary]))}`,
    `Flags:\n${columns([
      ["--dotenv FILE", "Read variables from a file. Those already set win."],
      ["-h, --help", "Show this, or after a command its own help."],
      ["-v, --version", "Show the version."],
    ])}`,
    `Settings (a flag wins over its variable):\n${Object.values(SETTINGS).map(settingHelp).join("\n")}`,
  ];
}

function commandHelp(name: CommandName): (string | undefined)[] {
  const { operands, summary, switches }: Command = COMMANDS[name];
  return [
    ["Usage: localai-mcp", name, operands, "[FLAGS]"].filter(Boolean).join(" "),
    summary,
    switches && columns(Object.entries(switches).map(([flag, text]) => [`--${flag}`, text])),
    DETAILS[name],
    "localai-mcp --help lists the settings, which every command takes.",
  ];
}

function settingHelp({ flag, variable, alias, default: initial, parse, help }: Setting<unknown>): string {
  const names = [`--${flag}${parse === onOrOff ? "[=false]" : " VALUE"}`, variable, alias].filter(Boolean);
  const lines = help.match(/\S.{0,89}(?=\s|$)/g) ?? [];
  return [`  ${names.join(", ")}${initial && `  (default: ${initial})`}`, ...lines].join("\n      ");
}
