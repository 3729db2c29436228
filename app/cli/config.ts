import { resolve } from "node:path";
import { packagePath } from "../../runtime/core/package.js";
import { OPTION_KEYS } from "../options.js";
import { readSettings, SETTINGS } from "../settings.js";
import { catalogFor, checkServersFile } from "../wiring.js";
import { readDotenv } from "./dotenv.js";
import { HOSTS } from "./hosts.js";
import type { Invocation } from "./invocation.js";
import { print } from "./print.js";

/** Prints the snippet alone on standard output, so that it can be redirected, and advice on standard error. */
export async function config({ settings: given, operands: [word = ""], flags }: Invocation): Promise<void> {
  const plain = (name: string): string => name.toLowerCase().replaceAll(/[\W_]/g, "");
  const [, host] = Object.entries(HOSTS).find(([name]) => plain(name) === plain(word)) ?? [];
  if (!host) throw new Error(`Name one of these hosts: ${Object.keys(HOSTS).join(", ")}.`);
  const exposedTools = given.exposedTools.length > 0 ? given.exposedTools : ["everyday"];
  const settings = { ...given, exposedTools, ...host.adjust?.(given) };
  // An unknown tool name or a malformed file would stop the server later, inside the host, where the error is hard to find.
  catalogFor(settings);
  await checkServersFile(settings);

  const dotenv = flags.dotenv && resolve(flags.dotenv);
  const written = dotenv ? await readDotenv(dotenv) : {};
  const implied = readSettings(written);
  // A host picks its own working directory, so the file's paths are pinned to where they lead from here.
  const paths = (["outputDir", "fileRoot", "servers"] as const).filter(
    (key) => written[SETTINGS[key].variable],
  );
  const changed = OPTION_KEYS.filter((key) => String(settings[key]) !== String(implied[key]));
  // LocalAI hands its own environment down, and there LOCALAI_BASE_URL means something else.
  const stated = new Set(["baseUrl" as const, ...paths, ...changed.filter((key) => key !== "apiKey")]);
  const launch = {
    // Desktop programs often start without the shell's PATH.
    command: process.execPath,
    args: [packagePath("dist/cli.cjs"), ...(dotenv ? ["--dotenv", dotenv] : [])],
    env: Object.fromEntries([...stated].map((key) => [SETTINGS[key].variable, String(settings[key])])),
  };
  const needsKey = changed.includes("apiKey");
  console.error([host.advice(settings), ...(needsKey ? [host.keyAdvice] : [])].join(" "));
  await print(host.snippet(launch, needsKey));
}
