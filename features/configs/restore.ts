import { isDeepStrictEqual } from "node:util";
import { createModelConfig } from "../../generated/operations/create_model_config.js";
import { listModelAliases } from "../../generated/operations/list_model_aliases.js";
import { updateModelConfig } from "../../generated/operations/update_model_config.js";
import type { Context } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import { Failure, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { installedModels } from "../models/installed.js";
import { listed } from "../words.js";
import { difference, summary } from "./difference.js";
import { changeModel, fileExists, NO_WEB_UI, readConfig, requireFreeFile, yamlText } from "./files.js";
import { type Kept, keep, keptConfigs } from "./kept.js";
import { type Replacement, replaceConfig } from "./replace.js";
import { asJson } from "./settings.js";

interface Input {
  name: string;
  version?: number;
  new_name?: string;
}

interface Plan extends Replacement {
  chosen: Kept;
  versions: Kept[];
}

export async function wouldRestore(input: Input, context: Context): Promise<string> {
  const { name, before, after, chosen, versions } = await planRestore(input, context);
  const { settingsOf } = await yamlText();
  const effect =
    before === undefined
      ? `add "${name}" with ${await summary(settingsOf(after))}`
      : `change ${(await difference(settingsOf(before), settingsOf(after))) || "only its comments and layout"}`;
  const others = versions.flatMap((kept, at) => (kept === chosen ? [] : `${at + 1} (${dated(kept)})`));
  const choice = others.length > 0 ? `. Other versions: ${listed(others)}` : "";
  return `put back the config of "${input.name}" from ${dated(chosen)}, and so ${effect}${choice}`;
}

export function restore(input: Input, context: Context): Promise<Outcome> {
  return changeModel(input.new_name ?? input.name, context, async () => {
    const plan = await planRestore(input, context);
    if (plan.before !== undefined) await keep(plan.name, plan.before, "restore_model_config", context);
    return withNotes(await replaceConfig(plan, context), await missingWeights(plan.chosen, context));
  });
}

async function planRestore(input: Input, context: Context): Promise<Plan> {
  const { name: keptName, new_name: name = keptName, version = 1 } = input;
  // This route is for admins, so a key that may not read configs is not shown a kept one.
  await context.lookUp(listModelAliases, {});
  const isInstalled = (await installedModels(context)).includes(name);
  if (isInstalled && name !== keptName)
    throw new Failure(`"${name}" is an installed model. Nothing was changed.`);
  const twin = isInstalled ? updateModelConfig : createModelConfig;
  if (context.catalog.denied.has(twin.name))
    throw new Failure(
      `The operator has denied ${twin.name} (LOCALAI_MCP_DENY_TOOLS), which this would amount to.`,
    );

  const before = isInstalled ? await readConfig(name, context) : undefined;
  if (isInstalled && before === undefined) throw new Failure(`${NO_WEB_UI}. Nothing was changed.`);
  const versions = (await keptConfigs(keptName, context)).filter(({ text }) => text !== before);
  const chosen = versions[version - 1];
  if (!chosen) {
    throw new Failure(
      versions.length > 0
        ? `Only ${versions.length} earlier configs of "${keptName}" are kept.`
        : `No earlier config of "${keptName}" is kept. One is kept when this server edits, replaces or deletes it.`,
    );
  }
  if (!isInstalled) await requireFreeFile(name, context);

  const { edited, settingsOf } = await yamlText();
  const after = edited(chosen.text, { name });
  const present = settingsOf(before ?? "{}");
  const changed = Object.entries(settingsOf(after)).filter(
    ([key, value]) => !isDeepStrictEqual(value, present[key]),
  );
  return { name, before, after, changes: asJson(Object.fromEntries(changed)), chosen, versions };
}

function dated({ kept_at, tool }: Kept): string {
  return `before ${tool}, ${kept_at.slice(0, 16).replace("T", " ")} UTC`;
}

async function missingWeights({ text, tool }: Kept, context: Context): Promise<string | undefined> {
  const [weights] = valuesAt((await yamlText()).settingsOf(text), "parameters.model").map(String);
  if (!weights || tool !== "delete_model") return undefined;
  const advice = "install the model again, and then restore once more.";
  const exists = await fileExists(weights, context);
  if (exists === undefined) return `If its weights were deleted with it, ${advice}`;
  return exists ? undefined : `Its weights are gone: ${advice}`;
}
