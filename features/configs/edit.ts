import { createModelConfig } from "../../generated/operations/create_model_config.js";
import { type Request as Patch, updateModelConfig } from "../../generated/operations/update_model_config.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { type Done, Failure, withNotes } from "../../runtime/core/outcome.js";
import { configOf } from "../models/installed.js";
import { difference } from "./difference.js";
import { changeModel, NO_WEB_UI, readConfig, requireFreeFile, yamlText } from "./files.js";
import { keep } from "./kept.js";
import { type Replacement, replaceConfig } from "./replace.js";
import { asJson, checkedSettings, nested } from "./settings.js";

export const editLosslessly = hook(
  updateModelConfig,
  (input, _next, context) =>
    changeModel(input.name, context, async () => {
      const edit = await planEdit(input, context);
      // An edit loses only what it was asked to replace, so it goes ahead even if no copy can be kept.
      await keep(edit.name, edit.before, updateModelConfig.name, context).catch(() => undefined);
      return withPromptWarning(await replaceConfig(edit, context), edit, context);
    }),
  async (input, context) => {
    const { name, before, after } = await planEdit(input, context);
    const { settingsOf } = await yamlText();
    return `change the config of "${name}": ${(await difference(settingsOf(before), settingsOf(after))) || "nothing differs"}`;
  },
);

export const createWithoutOverwriting = hook(
  createModelConfig,
  ({ request }, _next, context) =>
    changeModel(request.name, context, async () => {
      const creation = await planCreation(request, context);
      return withPromptWarning(await replaceConfig(creation, context), creation, context);
    }),
  async ({ request }, context) =>
    `add the model "${(await planCreation(request, context)).name}", which LocalAI will run`,
);

async function planEdit({ name, body }: Patch, context: Context): Promise<Replacement & { before: string }> {
  if (body.name !== undefined && body.name !== name) {
    throw new Failure("A model cannot be renamed: whatever uses its name would break. Nothing was sent.", {
      next: "Use set_alias.",
    });
  }
  const settings = await checkedSettings(body, context);
  const before = await readConfig(name, context);
  if (before === undefined) throw new Failure(`${NO_WEB_UI} or edited. Nothing was changed.`);
  const after = (await yamlText()).edited(before, settings);
  return { name, before, after, changes: asJson(nested(settings)) };
}

async function planCreation(request: JsonObject & { name: string }, context: Context): Promise<Replacement> {
  const { name } = request;
  await requireFreeFile(name, context);
  const settings = { name, ...nested(await checkedSettings(request, context)) };
  return { name, before: undefined, after: (await yamlText()).textOf(settings), changes: asJson(settings) };
}

/** LocalAI stores any system prompt, but only one of its own prompt templates can pass it to the model. */
async function withPromptWarning(
  outcome: Done,
  { name, changes }: Replacement,
  context: Context,
): Promise<Done> {
  if (!changes.system_prompt) return outcome;
  // This is the config as loaded, with what LocalAI has worked out from the weights.
  const config = await configOf(name, context);
  if (!config) return outcome;
  const { use_tokenizer_template: usesOwnTemplate, chat, chat_message: message } = config.template ?? {};
  const templates = [chat, message].filter((template) => template !== undefined);
  // A template without braces is the name of a file, which we cannot read.
  const mayUseIt = templates.some((template) => /SystemPrompt/.test(template) || !template.includes("{{"));
  if (mayUseIt && !usesOwnTemplate) return outcome;
  const cause = usesOwnTemplate
    ? "it uses the tokenizer's template"
    : "its chat template has no {{.SystemPrompt}}";
  const warning = `system_prompt is stored but will not reach this model in a chat, since ${cause}. Send it as a system message with each chat instead.`;
  return withNotes(outcome, warning);
}
