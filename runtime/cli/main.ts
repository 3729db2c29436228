import { parseArgs } from "node:util";
import { messageOf } from "../outcome.js";
import { type Environment, onOrOff, readSettings, SETTINGS } from "../settings.js";

async function main(): Promise<void> {
  const options = Object.fromEntries(
    Object.values(SETTINGS).map(({ flag, parse }) => [
      flag,
      { type: parse === onOrOff ? "boolean" : "string" } as const,
    ]),
  );
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const flags: Environment = Object.fromEntries(
    Object.entries(values).map(([flag, value]) => [flag, String(value)]),
  );
  const settings = readSettings(process.env, flags);
  const [command] = positionals;
  if (command === undefined) return (await import("../mcp/stdio.js")).runStdio(settings);
  if (command !== "serve") throw new Error(`There is no command "${command}". Use serve, or none for stdio.`);

  return (await import("./serve.js")).serve(settings);
}

main().then(
  () => process.exit(),
  (error: unknown) => {
    console.error(`localai-mcp: ${messageOf(error)}`);
    process.exit(2);
  },
);
