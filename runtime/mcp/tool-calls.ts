import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { clip } from "../core/outcome.js";
import { type Caller, callTool } from "../pipeline/call.js";
import type { Services } from "../pipeline/services.js";
import { withCallableAdvice } from "./advice.js";
import { present } from "./present.js";

const PROGRESS_EVERY_MS = 200;
const LONGEST_SHOWN_ARGUMENTS = 4000;

/** Answers `tools/call`. `canAsk` says whether this client can put a question to its user. */
export async function answerToolCall(
  { params }: CallToolRequest,
  context: ServerContext,
  services: Services,
  canAsk: boolean,
): Promise<CallToolResult | InputRequiredResult> {
  const consent = canAsk && services.settings.confirm === "elicit" ? consentIn(context) : undefined;
  const caller = { signal: context.mcpReq.signal, onProgress: progressSender(context), consent };
  const outcome = await callTool(services, params.name, params.arguments, caller);
  if (consent !== "unasked" || outcome.ok !== false || !outcome.needs_confirmation) {
    return present(withCallableAdvice(outcome, services.catalog), services.settings);
  }

  const { tool, would, arguments: input } = outcome.needs_confirmation;
  const question = inputRequired.elicit({
    message: `Allow ${tool}? It would ${would}.\n${clip(JSON.stringify(input), LONGEST_SHOWN_ARGUMENTS)}`,
    requestedSchema: {
      type: "object",
      properties: { confirm: { type: "boolean", title: "Go ahead" } },
      required: ["confirm"],
    },
  });
  return inputRequired({ inputRequests: { confirm: question } });
}

function consentIn({ mcpReq }: ServerContext): Caller["consent"] {
  const response = inputResponse(mcpReq.inputResponses, "confirm");
  if (response.kind !== "elicit") return "unasked";
  return response.action === "accept" && response.content?.confirm === true ? "given" : "refused";
}

function progressSender({ mcpReq }: ServerContext): Caller["onProgress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  let sentAt = Number.NEGATIVE_INFINITY;
  return (message: string, percent?: number): void => {
    if (performance.now() - sentAt < PROGRESS_EVERY_MS) return;
    sentAt = performance.now();
    // The protocol wants each value above the last, while LocalAI starts again at every file.
    progress = percent === undefined ? progress + 1 : Math.max(percent, progress + 0.001);
    const params = { progressToken, progress, message, ...(percent !== undefined && { total: 100 }) };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => undefined);
  };
}
