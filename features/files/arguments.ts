// What `save_as`, `each` and `input_file` do, for every tool that takes them. Any call of such a tool passes
// here, so the work that most calls do not need is imported on first use.

import type { Around, Context, Tool } from "../../runtime/core/feature.js";
import { type JsonObject, valuesAt, withValueAt } from "../../runtime/core/json.js";
import { Failure, inField, type Outcome } from "../../runtime/core/outcome.js";
import type { UserFileArguments } from "../../runtime/core/user-files.js";
import { forgetRecord, keepRecords } from "./records.js";

export const withUserFiles: Around = async (tool, input, next, context): Promise<Outcome> => {
  const { save_as: saveAs, each, input_file: inputFile } = input;
  // An argument of the wrong type, or one that this tool lacks, is left for validation to explain.
  const isUsable = ([name, value]: [string, unknown]): boolean =>
    value === undefined || (typeof value === "string" && name in (tool.inputSchema.properties ?? {}));
  if (!Object.entries({ save_as: saveAs, each, input_file: inputFile }).every(isUsable)) return next(input);
  const given: JsonObject & UserFileArguments = input;

  if (given.each) return (await import("./each.js")).runForEach(tool, given, context);
  const saving = given.save_as
    ? await (await import("./save-as.js")).prepareToSave(tool, given, context)
    : undefined;
  const filled = given.input_file ? await withDocument(tool, given, given.input_file, context) : given;
  const made = await next({ ...filled, ...saving?.needs });
  const outcome = saving && made.ok ? await saving.save(made) : made;
  const hasFiles = outcome.saved_path || outcome.more_files;
  if (hasFiles && tool.effect === "generate") await keepRecords(tool, given, outcome, context);
  // A copy has taken the place of whatever was made at that path.
  else if (saving && outcome.saved_path) await forgetRecord(outcome.saved_path, context);
  return outcome;
};

async function withDocument(
  tool: Tool,
  input: JsonObject,
  file: string,
  context: Context,
): Promise<JsonObject> {
  const { textAt = "" } = tool.userFiles ?? {};
  if (valuesAt(input, textAt).some(Boolean)) {
    throw new Failure(`input_file takes the place of ${textAt}, so give only one of them. Nothing was sent.`);
  }
  const { textOf } = await import("../documents/read.js");
  const document = await context.readFile("input_file", file, "any");
  return withValueAt(input, textAt, await inField("input_file", textOf(document, context)));
}
