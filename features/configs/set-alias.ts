import * as z from "zod";
import { createModelConfig } from "../../generated/operations/create_model_config.js";
import { listModelAliases } from "../../generated/operations/list_model_aliases.js";
import { updateModelConfig } from "../../generated/operations/update_model_config.js";
import { type Context, tool } from "../../runtime/core/feature.js";
import { nearest } from "../../runtime/core/nearest.js";
import { Failure } from "../../runtime/core/outcome.js";
import { confirmArgument } from "../../runtime/core/user-files.js";
import { installedModels } from "../models/installed.js";

export const setAlias = tool({
  name: "set_alias",
  description:
    "Make a second name for an installed model, or point an existing alias at another model. Needs confirm.",
  effect: "change",
  confirm: "send every request for that name to the target model",
  groups: ["models", "admin"],
  input: z.object({
    name: z.string().describe("The alias"),
    target: z.string().describe("Name from list_models"),
    confirm: confirmArgument,
  }),
  async would({ name, target }, context) {
    const current = await currentTarget(name, target, context);
    return `send every request for "${name}" to "${target}"${current ? `, in place of "${current}"` : ""}`;
  },
  async run({ name, target, confirm }, context) {
    // Creating refuses a name that a real model has, so no config is ever turned into an alias.
    return (await currentTarget(name, target, context))
      ? context.run(updateModelConfig, { name, body: { alias: target }, confirm })
      : context.run(createModelConfig, { request: { name, alias: target }, confirm });
  },
});

/** Where the alias points now, if it exists. Throws unless it could point at `target`. */
async function currentTarget(name: string, target: string, context: Context): Promise<string | undefined> {
  const [installed, rows] = await Promise.all([
    installedModels(context),
    context.lookUp(listModelAliases, {}),
  ]);
  const aliases = new Map(rows?.map((alias) => [alias.name, alias.target]));
  const models = installed.filter((id) => !aliases.has(id));
  if (models.includes(target)) return aliases.get(name);
  throw new Failure(
    `The target must be an installed model and not an alias. Closest: ${nearest(target, models, 5).join(", ")}. Nothing was changed.`,
  );
}
