#!/usr/bin/env node
import { messageOf } from "../../runtime/core/outcome.js";
import { VERSION } from "../../runtime/core/package.js";
import { readSettings } from "../settings.js";
import { parseCommandLine } from "./command-line.js";
import { EXIT } from "./invocation.js";
import { print } from "./print.js";

async function main(): Promise<unknown> {
  const { name, command, operands, flags } = parseCommandLine(process.argv.slice(2));
  if (flags.help) return print((await import("./help.js")).help(name));
  if (flags.version) return print(VERSION);
  if (flags.dotenv) {
    const variables = await (await import("./dotenv.js")).readDotenv(flags.dotenv);
    for (const [variable, value] of Object.entries(variables)) process.env[variable] ||= value;
  }
  return command.run({ settings: readSettings(process.env, flags), operands, flags });
}

main().then(
  (code: unknown) => process.exit(typeof code === "number" ? code : EXIT.ok),
  (error: unknown) => {
    console.error(`localai-mcp: ${messageOf(error)}`);
    process.exit(EXIT.misuse);
  },
);
