import { parseArgs } from "node:util";
import { nearest } from "../../runtime/core/nearest.js";
import type { Environment } from "../../runtime/core/settings.js";
import { onOrOff, SETTINGS } from "../settings.js";
import { COMMANDS, type Command, type CommandName } from "./commands.js";

export interface CommandLine {
  /** Absent when none was typed. */
  name?: CommandName;
  command: Command;
  operands: string[];
  flags: Environment;
}

/** Throws on anything it does not know. No error repeats a value, since that may be a key. */
export function parseCommandLine(args: string[]): CommandLine {
  const settings = Object.values(SETTINGS);
  const valued = ["dotenv", ...settings.filter(({ parse }) => parse !== onOrOff).map(({ flag }) => flag)];
  // The strict mode would refuse `--read-only=false`, which `local-ai mcp-server` takes.
  const { positionals, tokens } = parseArgs({
    args,
    strict: false,
    tokens: true,
    options: {
      ...Object.fromEntries(valued.map((flag) => [flag, { type: "string" } as const])),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const [word, ...operands] = positionals;
  const name = Object.keys(COMMANDS).find((known) => known === word) as CommandName | undefined;
  const command: Command = COMMANDS[name ?? "stdio"];
  const switches = ["help", "version", ...Object.keys(command.switches ?? {})];
  const known = [...switches, "dotenv", ...settings.map(({ flag }) => flag)];
  const options = tokens.filter((token) => token.kind === "option");

  const unknown = options.find((option) => !known.includes(option.name));
  // What follows an unknown flag may be its value, and so is no fault of its own.
  const wordComesFirst = tokens.find((token) => token === unknown || token.kind === "positional") !== unknown;
  if (word !== undefined && !name && wordComesFirst) {
    throw misuse(`There is no command "${word}". Closest: ${nearest(word, Object.keys(COMMANDS), 1)}.`);
  }
  if (unknown) {
    throw misuse(`There is no flag ${unknown.rawName} here. Closest: --${nearest(unknown.name, known, 1)}.`);
  }

  const flags: Environment = {};
  for (const { name: flag, value, inlineValue } of options) {
    if (valued.includes(flag) && (value === undefined || (!inlineValue && value.startsWith("--")))) {
      throw misuse(`--${flag} needs a value.`);
    }
    if (switches.includes(flag) && value !== undefined) throw misuse(`--${flag} takes no value.`);
    // Refuse a repeated flag: keeping only the last could silently drop denied tools.
    if (flag in flags) throw misuse(`--${flag} is given twice. Write a list with commas.`);
    flags[flag] = value ?? "true";
  }
  if (operands.length > (command.mostOperands ?? 0)) {
    throw misuse(`Too many arguments: ${name} takes ${command.operands ?? "none"}. Quote any with spaces.`);
  }
  return { name, command, operands, flags };
}

function misuse(message: string): Error {
  return new Error(`${message} See localai-mcp --help.`);
}
