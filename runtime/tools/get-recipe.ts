import { Failure, type Outcome } from "../outcome.js";
import { usableRecipes } from "../recipes.js";
import { type Call, defineHelper } from "../tool.js";

export const getRecipe = defineHelper<{ name?: string }>({
  name: "get_recipe",
  description:
    "Get the steps of a recipe for a job that takes several tools. Without a name, lists the recipes.",
  words: ["recipes", "playbook", "skills", "workflow"],
  effect: "read",
  groups: ["gateway"],
  verbatim: true,
  properties: { name: { type: "string" } },
  async run({ name }, { catalog }: Call): Promise<Outcome> {
    const recipes = await usableRecipes(catalog);
    if (!name)
      return { ok: true, data: recipes.map((one) => ({ name: one.name, description: one.description })) };
    const recipe = recipes.find((one) => one.name === name.trim().toLowerCase());
    if (recipe) return { ok: true, text: recipe.steps };
    throw new Failure(`There is no recipe "${name}". Valid: ${recipes.map((one) => one.name).join(", ")}.`);
  },
});
