import type { Context, Tool } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, own, parseJson, withValueAt } from "../../runtime/core/json.js";
import { isOperation } from "../../runtime/core/operation.js";
import { Failure, inField, type Outcome } from "../../runtime/core/outcome.js";
import { findFile } from "../../runtime/files/find.js";
import { outputPath } from "../../runtime/files/outputs.js";
import { NOT_KEPT, type OutputRecord, recordOf } from "./records.js";

interface Input {
  path: string;
  changes?: string | JsonObject;
  save_as?: string;
  confirm?: boolean;
}

/** The new file goes into the output folder unless `save_as` says otherwise, so the earlier one stays. */
export async function makeAgain(
  { path, changes: given = {}, ...saving }: Input,
  context: Context,
): Promise<Outcome> {
  const changes = typeof given === "string" ? parseJson(given) : given;
  if (!isObject(changes))
    throw new Failure('changes must be a JSON object, such as {"seed":-1}. Nothing was sent.');
  const named = outputPath(path, context.settings.outputDir) ?? path;
  const record = await recordOf((await inField("path", findFile(named, context.folders))).path, context);
  if (!record) {
    throw new Failure(`There is no record of how "${path}" was made.`, {
      next: "list_outputs gives the prompt of those that have one. For any other, call its tool with a prompt.",
    });
  }
  const tool = context.catalog.require(record.tool);
  const input = withChanges(tool, flat(tool, sameAgain(tool, record)), flat(tool, changes));
  const lacking = Object.keys(input).filter((name) => JSON.stringify(input[name])?.includes(NOT_KEPT));
  if (lacking.length > 0) {
    throw new Failure(`${lacking.join(" and ")} held inline data, which was not kept. Nothing was sent.`, {
      next: "Give it again in changes.",
    });
  }
  const outcome = await context.callTool(tool.name, { ...input, ...saving });
  if (outcome.ok !== false || !outcome.needs_confirmation) return outcome;
  // The call to confirm is this one. The recorded arguments may be another client's, and so are not shown.
  return {
    ...outcome,
    needs_confirmation: { ...outcome.needs_confirmation, tool: "regenerate", arguments: {} },
  };
}

/** The recorded arguments, with the model and the seed that were chosen for this very file. */
function sameAgain(tool: Tool, { arguments: given, model, seed }: OutputRecord): JsonObject {
  if (!isOperation(tool) || !tool.runs) return { ...given, model };
  const { modelAt, seedAt } = tool.runs;
  const withModel = withValueAt(given, modelAt, model);
  return seedAt ? withValueAt(withModel, seedAt, seed) : withModel;
}

/** All arguments at one level and by their own names, so that a change meets the value that it replaces. */
function flat({ wrapper = "", otherNames }: Tool, input: JsonObject): JsonObject {
  const { [wrapper]: body, ...rest } = input;
  const entries = Object.entries({ ...rest, ...(isObject(body) && body) });
  return Object.fromEntries(entries.map(([name, value]) => [lastPart(own(otherNames, name) ?? name), value]));
}

function withChanges(
  { userFiles }: Tool,
  { n: _oneOfSeveral, ...earlier }: JsonObject,
  changes: JsonObject,
): JsonObject {
  // Of each pair a call takes only one, so giving either replaces both.
  const pairs = [
    ["input_file", lastPart(userFiles?.textAt ?? "")],
    ["mask", "region"],
  ];
  const replaced = pairs.filter((pair) => pair.some((name) => name in changes)).flat();
  const kept = Object.entries(earlier).filter(([name]) => !replaced.includes(name));
  return { ...Object.fromEntries(kept), ...changes };
}

function lastPart(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}
