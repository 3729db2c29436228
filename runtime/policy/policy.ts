import type { JsonObject } from "../core/json.js";
import { Failure } from "../core/outcome.js";
import { type Call, changesNothing, type Guarded } from "../core/tool.js";
import { refuseCommandConfigs } from "./command-configs.js";
import { looseValuesAt } from "./go-keys.js";
import { MASK } from "./masking.js";

export function refuseDenied({ name }: Pick<Guarded, "name">, { catalog }: Call): void {
  if (catalog.denied.has(name)) {
    throw new Failure(
      `The operator has denied ${name} (LOCALAI_MCP_DENY_TOOLS). Tell the user; do not retry.`,
    );
  }
}

/** Throws unless the operator's settings and the user's consent allow this call. */
export function enforcePolicy(tool: Guarded, input: JsonObject, call: Call): void {
  refuseForbidden(tool, input, call);
  requireConsent(tool, input, call);
}

/** What no answer from the user can allow. */
export function refuseForbidden(tool: Guarded, input: JsonObject, call: Call): void {
  refuseDenied(tool, call);
  const sideDoor = call.settings.readOnly && openSideDoor(tool, input);
  if (call.settings.readOnly && (!changesNothing(tool) || tool.revealsSecret || sideDoor)) {
    throw new Failure(
      `This server is read-only (LOCALAI_MCP_READ_ONLY), so ${tool.name} ${sideDoor ? `with ${sideDoor} ` : ""}` +
        "is refused. Nothing was sent. Only the operator can change that.",
    );
  }
  for (const [path, reason] of Object.entries(tool.refuses ?? {})) {
    if (looseValuesAt(input, path).some(Boolean))
      throw new Failure(`${path} is refused: ${reason}. Nothing was sent.`);
  }
  if (!changesNothing(tool)) {
    refuseMaskedValues(input);
    // A mounted server's arguments never reach LocalAI.
    if (!call.settings.allowCommandConfigs && !tool.mountedFrom) refuseCommandConfigs(tool, input);
  }
}

export function openSideDoor({ sideDoors }: Guarded, input: JsonObject): string | undefined {
  return sideDoors?.find((path) => looseValuesAt(input, path).some((value) => value !== ""));
}

export function requireConsent(
  { name, confirm: action }: Pick<Guarded, "name" | "confirm">,
  input: JsonObject,
  { consent, settings }: Call,
): void {
  if (!action || settings.confirm === "off") return;
  if (consent === "given" || (consent === undefined && input.confirm === true)) return;
  if (consent === "refused") {
    throw new Failure(
      `The user did not agree to ${name}, so nothing was sent. If no question was shown, this host ` +
        "cannot ask: the operator can set LOCALAI_MCP_CONFIRM=argument.",
    );
  }
  const { confirm: _, ...target } = input;
  throw new Failure(
    `Nothing was sent. This would ${action}. Ask the user, and if they agree call again with "confirm": true.`,
    { needs_confirmation: { tool: name, would: action, arguments: target } },
  );
}

function refuseMaskedValues(input: JsonObject): void {
  const text = JSON.stringify(input);
  if (text.includes(MASK) || text.includes(encodeURIComponent(MASK))) {
    throw new Failure(
      `The arguments hold "${MASK}", which stands for a value that you were not shown; writing it would ` +
        "destroy that value. Leave that whole field out to keep it, or ask the user for the real one.",
    );
  }
}
