import { createResponse } from "../../generated/operations/create_response.js";
import { hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { isAgent } from "../models/named.js";

const INERT_TOOL = { type: "function", name: "none", description: "Never call this." } as const;

/**
 * On the Responses route LocalAI can act unasked: given an agent's name it runs that agent, and given no
 * tools it attaches the model's own. A read-only server allows neither.
 */
export const keepResponsesReadOnly = hook(createResponse, async (input, next, context) => {
  if (!context.settings.readOnly) return next(input);
  const { request } = input;
  // By now the name is known to be a model's, but an agent can have the same one.
  if (await isAgent(request.model ?? "", context)) {
    throw new Failure(
      `"${request.model}" is an existing agent, which a read-only server does not run. Nothing was sent.`,
    );
  }
  if (request.tools?.length) return next(input);
  return next({ ...input, request: { ...request, tools: [INERT_TOOL], tool_choice: "none" } });
});
