import * as z from "zod";
import { createModelConfig } from "../../generated/operations/create_model_config.js";
import { listModelAliases } from "../../generated/operations/list_model_aliases.js";
import { updateModelConfig } from "../../generated/operations/update_model_config.js";
import { confirmArgument, tool } from "../../runtime/core/feature.js";
import { nearest } from "../../runtime/core/nearest.js";
import { Failure } from "../../runtime/core/outcome.js";
import { installedModels } from "./installed.js";

export const setAlias = tool({
  name: "set_alias",
  description:
    "Make a second name for an installed model, or point an existing alias at another model. Needs confirm.",
  effect: "change",
  confirm:
    "send every request for that name to the target model, replacing any config file called <name>.yaml",
  groups: ["models", "admin"],
  input: z.object({
    name: z.string().describe("The alias"),
    target: z.string().describe("Name from list_models"),
    confirm: confirmArgument,
  }),
  async run({ name, target, confirm }, context) {
    const [installed, aliasRows] = await Promise.all([
      installedModels(context),
      context.lookUp(listModelAliases, {}),
    ]);
    const aliases = (aliasRows ?? []).map((alias) => alias.name);
    const models = installed.filter((id) => !aliases.includes(id));
    if (!models.includes(target)) {
      throw new Failure(
        `The target must be an installed model and not an alias. Closest: ${nearest(target, models, 5).join(", ")}. Nothing was changed.`,
      );
    }
    // Creating refuses a name that a real model has, so no config is ever turned into an alias.
    return aliases.includes(name)
      ? context.run(updateModelConfig, { name, body: { alias: target }, confirm })
      : context.run(createModelConfig, { request: { name, alias: target }, confirm });
  },
});
