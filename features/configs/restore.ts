import * as z from "zod";
import { type Context, confirmArgument, tool } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import { Failure, withNotes } from "../../runtime/core/outcome.js";
import { installedModels } from "../models/installed.js";
import { listed } from "../words.js";
import { difference, summary } from "./difference.js";
import { changeModel, fileExists, NO_WEB_UI, readConfig, yamlText } from "./files.js";
import { type Kept, keep, keptConfigs } from "./kept.js";
import { replaceConfig } from "./replace.js";

const NAME = "restore_model_config";

export const restoreModelConfig = tool({
  name: NAME,
  description:
    "Put back a model's config as it was before this server edited, reinstalled or deleted it. " +
    "Deleted weights do not come back. Needs confirm, and asks with the difference.",
  effect: "change",
  confirm: "put back an earlier config of that model",
  groups: ["config", "admin"],
  input: z.object({
    name: z.string().describe("The model"),
    version: z.int().min(1).optional().describe("1, the default, is the latest earlier config"),
    confirm: confirmArgument,
  }),
  otherNames: { model: "name" },
  async would({ name, version = 1 }, context) {
    const { current, chosen, versions } = await planRestore(name, version, context);
    const { settingsOf } = await yamlText();
    const restored = settingsOf(chosen.text);
    const effect =
      current === undefined
        ? `add it again with ${await summary(restored)}`
        : `change ${(await difference(settingsOf(current), restored)) || "only its comments and layout"}`;
    const others = versions.flatMap((kept, at) => (kept === chosen ? [] : `${at + 1} (${dated(kept)})`));
    const choice = others.length > 0 ? `. Other versions: ${listed(others)}` : "";
    return `put back the config of "${name}" from ${dated(chosen)}, and so ${effect}${choice}`;
  },
  run: ({ name, version = 1 }, context) =>
    changeModel(name, context, async () => {
      const { current, chosen } = await planRestore(name, version, context);
      if (current !== undefined) await keep(name, current, NAME, context);
      // The text came from this LocalAI, so it holds nothing new for policy to judge.
      const outcome = await replaceConfig(
        { name, before: current, after: chosen.text, changes: {} },
        context,
      );
      return withNotes(outcome, await missingWeights(chosen, context));
    }),
});

interface Plan {
  /** Undefined when the model is not installed. */
  current?: string;
  chosen: Kept;
  versions: Kept[];
}

async function planRestore(name: string, version: number, context: Context): Promise<Plan> {
  const isInstalled = (await installedModels(context)).includes(name);
  const current = isInstalled ? await readConfig(name, context) : undefined;
  if (isInstalled && current === undefined) throw new Failure(`${NO_WEB_UI}. Nothing was changed.`);
  const versions = (await keptConfigs(name, context)).filter(({ text }) => text !== current);
  const chosen = versions[version - 1];
  if (chosen) return { current, chosen, versions };
  throw new Failure(
    versions.length > 0
      ? `Only ${versions.length} earlier configs of "${name}" are kept.`
      : `No earlier config of "${name}" is kept. One is kept when this server edits, replaces or deletes it.`,
  );
}

function dated({ kept_at, before }: Kept): string {
  return `before ${before}, ${kept_at.slice(0, 16).replace("T", " ")} UTC`;
}

async function missingWeights({ text, before }: Kept, context: Context): Promise<string | undefined> {
  const [weights] = valuesAt((await yamlText()).settingsOf(text), "parameters.model").map(String);
  if (!weights || before !== "delete_model") return undefined;
  const advice = "install the model again, and then restore once more.";
  // LocalAI can be asked only about files at the top of its models folder.
  if (weights.includes("/")) return `If its weights were deleted with it, ${advice}`;
  return (await fileExists(weights, context)) ? undefined : `Its weights are gone: ${advice}`;
}
