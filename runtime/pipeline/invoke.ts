import type { Context, Tool } from "../core/feature.js";
import { isObject, type JsonObject } from "../core/json.js";
import { isOperation } from "../core/operation.js";
import { Failure, failed, type Outcome } from "../core/outcome.js";
import { changesNothing } from "../core/tool.js";
import { Holdings } from "../files/holdings.js";
import { unguessable } from "../files/outputs.js";
import type { FileReader } from "../files/reader.js";
import { saveMedia } from "../files/save-media.js";
import { Scratch } from "../files/scratch.js";
import { enforcePolicyWithFacts, refuseDenied, requireConsent } from "../policy/policy.js";
import { screenOutcome } from "../policy/screen.js";
import { fetchData, fileReader, lookUp, openSocket, sendRaw } from "./door.js";
import { fitToContext } from "./fit.js";
import { repairArguments } from "./repair.js";
import { runOperation } from "./run-operation.js";
import { type Call, tooManyCalls } from "./services.js";
import { maskInSlices } from "./slices.js";
import { validateArguments } from "./validate.js";

const FINISHING_MS = 5000;

/** Find, repair, validate, check policy, run, mask, fit: the path that every call takes. Never throws. */
export async function invoke(given: unknown, call: Call): Promise<Outcome> {
  const outcome = await invokeWhole(given, call);
  const hasVectors = "vectors" in (call.catalog.find(call.toolName) ?? {});
  return fitToContext(outcome, hasVectors, call).catch(failed);
}

async function invokeWhole(given: unknown, call: Call): Promise<Outcome> {
  const nearMisses = new Set<string>();
  const folders = { ...call.folders, onNearMiss: (note: string): unknown => nearMisses.add(note) };
  let tool: Tool | undefined;
  let outcome: Outcome;
  try {
    await (await call.mounts)?.prepareFor(call.toolName, call.signal);
    tool = call.catalog.require(call.toolName);
    outcome = await run(tool, given, { ...call, toolName: tool.name, folders });
  } catch (error) {
    // A library words an abort in its own way, so the reason takes the place of any error that is not ours.
    outcome = failed(error instanceof Failure ? error : (call.signal.reason ?? error));
  }
  try {
    const screen = (part: Outcome): Outcome => screenOutcome(part, tool, call.settings);
    return await maskInSlices(withNearMisses(outcome, [...nearMisses]), screen);
  } catch (error) {
    return failed(error);
  }
}

/** One call of a batch. It holds its own files and memory, and so lets go of them as soon as it is done. */
function invokeForStoring(given: unknown, call: Call): Promise<Outcome> {
  const holdings = new Holdings();
  const own = { ...call, holdings, heldFiles: new Map(), progress: () => undefined };
  return invokeWhole(given, own).finally(() => holdings.release());
}

/** A failure says it too, since the file that we took may be the cause, or what the user is agreeing to. */
function withNearMisses(outcome: Outcome, notes: string[]): Outcome {
  return notes.length > 0 ? { ...outcome, note: [...notes, outcome.note ?? []].flat().join(" ") } : outcome;
}

async function run(tool: Tool, given: unknown, call: Call): Promise<Outcome> {
  // Before validation, so that a model does not mend the arguments of a tool that it can never use.
  refuseDenied(tool, call);
  if (call.overLimit && !runsWhenBusy(tool)) throw tooManyCalls(call.settings);
  const scratch = new Scratch();
  const context = contextFor(tool, call, scratch);
  const next = async (input: unknown): Promise<Outcome> =>
    execute(tool, await call.holdings.argumentsFor(tool, validateArguments(tool, input)), call, context);
  try {
    const input = repairArguments(tool, given);
    if (!tool.userFiles || !isObject(input)) return withOwnArguments(await next(input), tool, input);
    const withUserFiles = await call.parts.withUserFiles();
    return withOwnArguments(await withUserFiles(tool, input, next, context), tool, input);
  } finally {
    await scratch.remove();
  }
}

/** A hook may ask for consent after files were swapped for fitted copies. The user must see the call as it was made. */
function withOwnArguments(outcome: Outcome, { name }: Tool, input: unknown): Outcome {
  if (outcome.ok !== false || outcome.needs_confirmation?.tool !== name || !isObject(input)) return outcome;
  const { confirm: _, ...own } = input;
  return { ...outcome, needs_confirmation: { ...outcome.needs_confirmation, arguments: own } };
}

async function execute(tool: Tool, input: JsonObject, call: Call, context: Context): Promise<Outcome> {
  if (isOperation(tool)) return runOperation(tool, input, call, context);
  if (!tool.dispatches) await enforcePolicyWithFacts(tool, input, call, () => tool.would?.(input, context));
  // A mounted tool's request does not pass the door, and its server need not heed a cancellation.
  if (tool.mountedFrom && !changesNothing(tool)) call.sent.push({ name: tool.name, fate: "unknown" });
  return tool.run(input, context);
}

/** The operation that reads a job counts too, since a pending job's answer names it. */
function runsWhenBusy(tool: Tool): boolean {
  return tool.runsWhenBusy ?? (isOperation(tool) && tool.job?.poll === tool.name);
}

/** Aborts a while after `signal` does: late enough for quick steps to end, and soon enough if LocalAI hangs. */
function lagging(signal: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const follow = (): unknown => setTimeout(() => controller.abort(signal.reason), FINISHING_MS).unref();
  if (signal.aborted) follow();
  else signal.addEventListener("abort", follow, { once: true });
  return controller.signal;
}

/** The narrow view of a call that hooks and tools get. */
function contextFor(tool: Tool, call: Call, scratch: Scratch): Context {
  const { settings, catalog, mounts, folders, signal, deadline, progress } = call;
  // Another server's tool name may not be safe in a file name.
  const maker = tool.mountedFrom ? "mounted" : tool.name;
  let reader: FileReader | undefined;
  const files = (): FileReader => (reader ??= fileReader(call));
  const context: Context = {
    settings,
    catalog,
    mounts,
    folders,
    signal,
    deadline,
    progress,
    run: (operation, input) => runOperation(operation, input, call, context),
    // An answer's type is what LocalAI's Swagger promises; it is not checked.
    read: (operation, input) => fetchData(operation, input, call) as Promise<never>,
    lookUp: (operation, input) => lookUp(operation, input, call) as Promise<never>,
    openSocket: (operation, input, exchange) => openSocket(operation, input, exchange, call),
    sendRaw: (request) => sendRaw(request, call),
    callTool: (toolName, input) => invoke(input, { ...call, toolName }),
    callForStoring: (toolName, input) => invokeForStoring(input, { ...call, toolName }),
    uninterrupted: () => contextFor(tool, { ...call, signal: lagging(signal) }, scratch),
    requireConsent: (would, input) => requireConsent({ name: tool.name, confirm: would }, input, call),
    readFile: (field, reference, kind) => files().read(field, reference, kind),
    findFile: (field, reference, kind) => files().read(field, reference, kind, true),
    referTo(media) {
      const reference = `held:${unguessable()}`;
      call.heldFiles.set(reference, media);
      return reference;
    },
    saveFile: (chunks, mimeType) => saveMedia(chunks, maker, mimeType, settings),
    scratchPath: (extension) => scratch.newPath(extension),
  };
  return context;
}
