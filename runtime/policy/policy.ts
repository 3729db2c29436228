import type { Catalog } from "../core/catalog.js";
import type { JsonObject } from "../core/json.js";
import { Failure } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { type Consent, changesNothing, isAllowedWhenReadOnly, type PolicyFacts } from "../core/tool.js";
import { refuseCommandConfigs } from "./command-configs.js";
import { looseValuesAt } from "./go-keys.js";
import { MASK, maskText } from "./secret-text.js";

/** What the operator allows, and what the user has agreed to, in one call. */
export interface Permissions {
  settings: Settings;
  catalog: Catalog;
  consent?: Consent;
  /** The tool that was called. It may send other operations on its way. */
  toolName: string;
}

/** Throws unless the operator's settings and the user's consent allow this call. */
export function enforcePolicy(tool: PolicyFacts, input: JsonObject, permissions: Permissions): void {
  refuseForbidden(tool, input, permissions);
  requireConsent(tool, input, permissions);
}

export function refuseDenied({ name }: PolicyFacts, { catalog, toolName }: Permissions): void {
  if (!catalog.denied.has(name)) return;
  const neededBy = name === toolName ? "" : `, which ${toolName} needs for this`;
  throw new Failure(`The operator has denied ${name} (LOCALAI_MCP_DENY_TOOLS)${neededBy}.`, {
    next: "Tell the user; do not retry.",
  });
}

/** Refuses calls that are forbidden even with confirmation. */
export function refuseForbidden(tool: PolicyFacts, input: JsonObject, permissions: Permissions): void {
  const { readOnly, allowCommandConfigs } = permissions.settings;
  refuseDenied(tool, permissions);
  if (readOnly) refuseChanges(tool, input);
  for (const [path, reason] of Object.entries(tool.refuses ?? {})) {
    if (looseValuesAt(input, path).some(Boolean))
      throw new Failure(`${path} is refused: ${reason}. Nothing was sent.`);
  }
  if (changesNothing(tool)) return;
  refuseMaskedValues(input);
  // A mounted server's arguments never reach LocalAI.
  if (!allowCommandConfigs && !tool.mountedFrom) refuseCommandConfigs(tool, input);
}

/** The first given argument that would make a reading or generating call change something. */
export function findSideDoor({ sideDoors }: PolicyFacts, input: JsonObject): string | undefined {
  return sideDoors?.find((path) => looseValuesAt(input, path).some((value) => value !== ""));
}

/** Like `enforcePolicy`, but where the user must still be asked, `would` supplies the facts to ask with. */
export async function enforcePolicyWithFacts(
  tool: PolicyFacts,
  input: JsonObject,
  permissions: Permissions,
  would: () => Promise<string | undefined> | undefined,
): Promise<void> {
  refuseForbidden(tool, input, permissions);
  if (!tool.confirm || hasConsent(input, permissions)) return;
  const facts = permissions.consent === "refused" ? undefined : await would();
  requireConsent({ name: tool.name, confirm: facts ? maskText(facts) : tool.confirm }, input, permissions);
}

function hasConsent(input: JsonObject, { consent, settings }: Permissions): boolean {
  return (
    settings.confirm === "off" || consent === "given" || (consent === undefined && input.confirm === true)
  );
}

export function requireConsent(
  { name, confirm: would }: Pick<PolicyFacts, "name" | "confirm">,
  input: JsonObject,
  permissions: Permissions,
): void {
  if (!would || hasConsent(input, permissions)) return;
  if (permissions.consent === "refused") {
    throw new Failure(
      `The user did not agree to ${name}, so nothing was changed. If no question was shown, this host ` +
        "cannot ask: the operator can set LOCALAI_MCP_CONFIRM=argument.",
    );
  }
  const { confirm: _, ...target } = input;
  throw new Failure(`Nothing was changed. This would ${would}.`, {
    next: 'Ask the user, and if they agree call again with "confirm": true.',
    needs_confirmation: { tool: name, would, arguments: target },
  });
}

function refuseChanges(tool: PolicyFacts, input: JsonObject): void {
  const sideDoor = findSideDoor(tool, input);
  if (isAllowedWhenReadOnly(tool) && !sideDoor) return;
  throw new Failure(
    `This server is read-only (LOCALAI_MCP_READ_ONLY), so ${tool.name} ${sideDoor ? `with ${sideDoor} ` : ""}` +
      "is refused. Nothing was sent. Only the operator can change that.",
  );
}

function refuseMaskedValues(input: JsonObject): void {
  const text = JSON.stringify(input);
  if (!text.includes(MASK) && !text.includes(encodeURIComponent(MASK))) return;
  throw new Failure(
    `The arguments hold "${MASK}", which stands for a value that was not shown; writing it would destroy that value.`,
    { next: "Leave that whole field out to keep it, or ask the user for the real one." },
  );
}
