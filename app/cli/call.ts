import { fstatSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { isObject, type JsonObject, withLongIntegersAsText } from "../../runtime/core/json.js";
import { messageOf, type Outcome } from "../../runtime/core/outcome.js";
import type { Settings } from "../../runtime/core/settings.js";
import { heldBytes } from "../../runtime/files/held.js";
import { kindOfResult, resultPath } from "../../runtime/files/results.js";
import { type Caller, callTool } from "../../runtime/pipeline/call.js";
import { EXIT, type Invocation } from "./invocation.js";
import { print } from "./print.js";
import { progressBar } from "./progress.js";
import { withServices } from "./session.js";

export async function call({ settings, operands: [name, json], flags }: Invocation): Promise<number> {
  if (!name) throw new Error("Name a tool: localai-mcp call NAME [JSON]. localai-mcp tools lists them.");
  const fromStdin = json === "-" || (json === undefined && stdinIsRedirected());
  const input = parseInput(fromStdin ? await text(process.stdin) : (json ?? ""));

  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  const bar = progressBar();
  const caller: Caller = {
    signal: interruption.signal,
    onProgress: bar.show,
    consent: flags.yes ? "given" : undefined,
    takesAnyLength: true,
  };
  const outcome = await withServices(settings, (services) => callTool(services, name, input, caller));
  bar.remove();

  await print(
    JSON.stringify(await unshortened(outcome, settings), withHeldBytes, process.stdout.isTTY ? 2 : undefined),
  );
  if (outcome.ok === false && outcome.needs_confirmation) console.error("Add --yes to go ahead.");
  // The command waits for jobs, so one is left running only when `wait: false` asked for that.
  if (outcome.ok || (outcome.ok === undefined && outcome.state === "running")) return EXIT.ok;
  return interruption.signal.aborted ? EXIT.interrupted : EXIT.failed;
}

/** A terminal, or a socket that a parent process left open, would be waited on for ever. */
function stdinIsRedirected(): boolean {
  const stdin = fstatSync(0);
  return stdin.isFIFO() || stdin.isFile();
}

function parseInput(json: string): JsonObject {
  try {
    const input: unknown = JSON.parse(withLongIntegersAsText(json.trim() || "{}"));
    if (isObject(input)) return input;
    throw new Error("this is JSON of another kind");
  } catch (error) {
    throw new Error(`The arguments must be a JSON object, such as '{"name":"value"}': ${messageOf(error)}.`);
  }
}

/** A file that the output folder could not take would end with this process, so it is printed. */
function withHeldBytes(_key: string, value: unknown): unknown {
  const bytes = isObject(value) && typeof value.held === "string" && heldBytes(value.held);
  return bytes ? { ...value, held: undefined, base64: bytes.toString("base64") } : value;
}

/** An answer too long for a model is saved and shortened. A pipe has room for all of it. */
async function unshortened(outcome: Outcome, settings: Settings): Promise<Outcome> {
  const { result_id: id = "", saved_path, elapsed_ms, uri } = outcome;
  if (kindOfResult(id) !== "data") return outcome;
  return { saved_path, uri, ...JSON.parse(await readFile(resultPath(id, settings), "utf8")), elapsed_ms };
}
