import { createResponse } from "../../generated/operations/create_response.js";
import { listAgents } from "../../generated/operations/list_agents.js";
import { listModels } from "../../generated/operations/list_models.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { unknownName } from "../../runtime/core/nearest.js";
import { Failure, nullIfNotFound } from "../../runtime/core/outcome.js";
import { installedModels } from "../models/installed.js";

const INERT_TOOL = { type: "function", name: "none", description: "Never call this." } as const;

/**
 * On the Responses route LocalAI can act unasked: given an agent's name it runs that agent, and given no
 * tools it attaches the model's own. A read-only server allows neither.
 */
export const keepResponsesReadOnly = hook(createResponse, async (input, next, context) => {
  if (!context.settings.readOnly) return next(input);
  const { request } = input;
  if (request.model) await requirePlainModel(request.model, context);
  if (request.tools?.length) return next(input);
  return next({ ...input, request: { ...request, tools: [INERT_TOOL], tool_choice: "none" } });
});

async function requirePlainModel(name: string, context: Context): Promise<void> {
  const pool = await context.lookUp(listAgents, {}).catch(nullIfNotFound);
  if (pool?.agents?.some((agent) => agent.toLowerCase() === name.toLowerCase())) {
    throw new Failure(
      `"${name}" is an existing agent, which a read-only server does not run. Nothing was sent.`,
    );
  }
  // Another user's agent is in no list that we can read, so the name must be that of an installed model.
  const models = await installedModels(context);
  if (!models.includes(name))
    throw unknownName(name, models, { noun: "installed model", from: listModels.name });
}
