import type { Context, Tool } from "../core/feature.js";
import { isOperation } from "../core/operation.js";
import { failed, type Outcome } from "../core/outcome.js";
import { unguessable } from "../files/outputs.js";
import type { FileReader } from "../files/reader.js";
import { saveMedia } from "../files/save-media.js";
import { enforcePolicy, refuseDenied, requireConsent } from "../policy/policy.js";
import { screenOutcome } from "../policy/screen.js";
import { fetchData, fileReader, lookUp, openSocket, sendRaw } from "./door.js";
import { fitToContext } from "./fit.js";
import { repairArguments } from "./repair.js";
import { runOperation } from "./run-operation.js";
import type { Call } from "./services.js";
import { validateArguments } from "./validate.js";

/** Find, repair, validate, check policy, run, mask, fit: the path that every call takes. Never throws. */
export async function invoke(given: unknown, call: Call): Promise<Outcome> {
  let tool: Tool | undefined;
  let outcome: Outcome;
  try {
    await (await call.mounts)?.prepareFor(call.toolName, call.signal);
    tool = call.catalog.require(call.toolName);
    outcome = await run(tool, given, { ...call, toolName: tool.name });
  } catch (error) {
    outcome = failed(call.signal.reason ?? error);
  }
  try {
    const hasVectors = tool !== undefined && "vectors" in tool;
    return await fitToContext(screenOutcome(outcome, tool, call.settings), hasVectors, call.settings);
  } catch (error) {
    return failed(error);
  }
}

function run(tool: Tool, given: unknown, call: Call): Promise<Outcome> {
  // Before validation, so that a model does not mend the arguments of a tool that it can never use.
  refuseDenied(tool, call);
  const input = validateArguments(tool, repairArguments(tool, given));
  const context = contextFor(tool, call);
  if (isOperation(tool)) return runOperation(tool, input, call, context);
  if (!tool.dispatches) enforcePolicy(tool, input, call);
  return tool.run(input, context);
}

/** The narrow view of a call that hooks and tools get. */
function contextFor(tool: Tool, call: Call): Context {
  const { settings, catalog, mounts, signal, deadline, progress } = call;
  // Another server's tool name may not be safe in a file name.
  const maker = tool.mountedFrom ? "mounted" : tool.name;
  let reader: FileReader | undefined;
  const context: Context = {
    settings,
    catalog,
    mounts,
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
    requireConsent: (would, input) => requireConsent({ name: tool.name, confirm: would }, input, call),
    readFile(field, reference, kind) {
      reader ??= fileReader(call);
      return reader.read(field, reference, kind);
    },
    referTo(media) {
      const reference = `held:${unguessable()}`;
      call.heldFiles.set(reference, media);
      return reference;
    },
    saveFile: (chunks, mimeType) => saveMedia(chunks, maker, mimeType, settings),
  };
  return context;
}
