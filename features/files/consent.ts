import type { Context, Tool } from "../../runtime/core/feature.js";
import { type JsonObject, valuesAt } from "../../runtime/core/json.js";
import { isOperation } from "../../runtime/core/operation.js";
import { Failure, failed } from "../../runtime/core/outcome.js";
import { requireInstalled } from "../models/named.js";
import { listed } from "../words.js";
import type { Destination } from "./destination.js";

/** Throws unless the user has agreed that these files be replaced. */
export async function requireConsentToReplace(
  destinations: Destination[],
  tool: Tool,
  input: JsonObject,
  context: Context,
): Promise<void> {
  const files = destinations.flatMap(({ path, existing }) =>
    existing ? `${path} (${existing.size} bytes, from ${existing.mtime.toISOString().slice(0, 16)})` : [],
  );
  if (files.length === 0) return;
  if (context.settings.readOnly) {
    throw new Failure(
      `This server is read-only (LOCALAI_MCP_READ_ONLY), so it does not replace ${listed(files)}.`,
      {
        next: "Give save_as another name.",
      },
    );
  }
  const download = await wouldDownload(tool, input, context);
  context.requireConsent(`replace ${listed(files)}${download ? `, and ${download}` : ""}`, input);
}

/** One `confirm` answers every question of a call, so the question about its model must be asked with this one. */
async function wouldDownload(tool: Tool, input: JsonObject, context: Context): Promise<string | undefined> {
  if (!isOperation(tool) || !tool.runs) return undefined;
  const [model] = valuesAt(input, tool.runs.modelAt);
  if (typeof model !== "string") return undefined;
  return requireInstalled(model, tool, input, context).then(
    () => undefined,
    (error: unknown) => failed(error).needs_confirmation?.would ?? Promise.reject(error),
  );
}
