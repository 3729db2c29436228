// LocalAI takes a model's name for a pattern. If that matches any installed model, it goes on to install
// the gallery's model of that name, unasked. So a name must be exactly that of an installed model.

import { createResponse } from "../../generated/operations/create_response.js";
import { installModel } from "../../generated/operations/install_model.js";
import { listAgents } from "../../generated/operations/list_agents.js";
import { listModels } from "../../generated/operations/list_models.js";
import type { Context } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { unknownName } from "../../runtime/core/nearest.js";
import type { Operation } from "../../runtime/core/operation.js";
import { Failure, failed } from "../../runtime/core/outcome.js";
import { installedModels, remembered } from "./installed.js";

/** A Hugging Face id or a URL, which some backends download. */
const DOWNLOADABLE = /^[\w.-]+(\/[\w.-]+)+$|^\w+:\/\//;

export async function requireInstalled(
  name: string,
  operation: Operation,
  input: JsonObject,
  context: Context,
): Promise<void> {
  const installed = await remembered(
    "names",
    context,
    () => installedModels(context),
    (names) => names.includes(name),
  );
  if (installed.includes(name)) return;
  const { readOnly } = context.settings;
  // The Responses route also runs an agent by its name.
  if (operation === createResponse && !readOnly && (await isAgent(name, context))) return;

  const unknown = unknownName(name, installed, { noun: "installed model", from: listModels.name });
  if (!DOWNLOADABLE.test(name)) throw new Failure(`${unknown.message} Nothing was sent.`, unknown.fields);
  if (readOnly || context.catalog.denied.has(installModel.name)) {
    const rule = readOnly ? "LOCALAI_MCP_READ_ONLY" : "LOCALAI_MCP_DENY_TOOLS";
    throw new Failure(
      `${unknown.message} Downloading it would be an install, which ${rule} forbids.`,
      unknown.fields,
    );
  }
  context.requireConsent(`let LocalAI's backend download "${name}". ${unknown.message.slice(0, -1)}`, input);
}

/** A key that may not list agents (403) cannot run one, and agents can be switched off (404). */
export async function isAgent(name: string, context: Context): Promise<boolean> {
  const pool = await context.lookUp(listAgents, {}).catch((error: unknown) => {
    if ([403, 404].includes(failed(error).status_code ?? 0)) return null;
    throw error;
  });
  return pool?.agents?.some((agent) => agent.toLowerCase() === name.toLowerCase()) ?? false;
}
