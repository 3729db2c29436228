import { nearest } from "../../runtime/core/nearest.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { type Call, CONFIRM_ARGUMENT, defineHelper } from "../../runtime/core/tool.js";

export const setAlias = defineHelper<{ name: string; target: string }>({
  name: "set_alias",
  description:
    "Make a second name for an installed model, or point an existing alias at another model. Needs confirm.",
  words: [
    "nickname for a model",
    "redirect a model name",
    "make gpt-4 point to my local model",
    "create an alias",
    "repoint an alias",
    "give a model a second or shorter name",
    "call a model by another name",
    "map one name to a different model",
    "rename a model",
    "serve it under a different name",
    "let clients ask for gpt-4 and get llama",
    "change where an alias points",
    "add a shortcut name",
    "switch a name over to another model",
    "call this model just default",
  ],
  effect: "change",
  confirm:
    "send every request for that name to the target model, replacing any config file called <name>.yaml",
  groups: ["models", "admin"],
  properties: {
    name: { type: "string", description: "The alias" },
    target: { type: "string", description: "Name from list_models" },
    confirm: CONFIRM_ARGUMENT,
  },
  required: ["name", "target"],
  async run({ name, target }, call: Call): Promise<Outcome> {
    const [installed, aliasRows] = await Promise.all([
      call.fetch("list_models", {}),
      call.fetch("list_model_aliases", {}),
    ]);
    const aliases = (aliasRows ?? []).map((alias) => alias.name);
    const models = (installed?.data ?? []).flatMap(({ id }) => (id && !aliases.includes(id) ? id : []));
    if (!models.includes(target)) {
      throw new Failure(
        `The target must be an installed model and not an alias. Closest: ${nearest(target, models, 5).join(", ")}. Nothing was changed.`,
      );
    }
    // Creating refuses a name that a real model has, so no config is ever turned into an alias.
    return aliases.includes(name)
      ? call.invoke("update_model_config", { name, body: { alias: target } }, "given")
      : call.invoke("create_model_config", { request: { name, alias: target } }, "given");
  },
});
