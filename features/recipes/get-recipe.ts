import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { type Call, defineHelper } from "../../runtime/core/tool.js";

export const getRecipe = defineHelper<{ name?: string }>({
  name: "get_recipe",
  description:
    "Get the steps of a recipe for a job that takes several tools. Without a name, lists the recipes.",
  words: [
    "recipes",
    "playbook",
    "step by step workflow",
    "walk me through a procedure",
    "guided steps for a multi step job",
    "runbook",
    "checklist",
    "skills",
    "which recipes are there",
    "which tools do I chain together",
    "how-to with several steps",
    "what are the steps for this job",
    "cookbook",
    "walkthrough for setting something up",
    "give me the playbook",
  ],
  effect: "read",
  groups: ["gateway"],
  verbatim: true,
  properties: { name: { type: "string" } },
  async run({ name }, { catalog }: Call): Promise<Outcome> {
    const recipes = await (await import("./recipes.js")).usableRecipes(catalog);
    if (!name)
      return { ok: true, data: recipes.map((one) => ({ name: one.name, description: one.description })) };
    const recipe = recipes.find((one) => one.name === name.trim().toLowerCase());
    if (recipe) return { ok: true, text: recipe.steps };
    throw new Failure(`There is no recipe "${name}". Valid: ${recipes.map((one) => one.name).join(", ")}.`);
  },
});
