import * as z from "zod";
import { tool } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";

export const getRecipe = tool({
  name: "get_recipe",
  description:
    "Get the steps of a recipe for a job that takes several tools. Without a name, lists the recipes.",
  effect: "read",
  groups: ["gateway"],
  verbatim: true,
  input: z.object({ name: z.string().optional() }),
  async run({ name: wanted }, { catalog }) {
    const { usableRecipes } = await import("./recipes.js");
    const recipes = await usableRecipes(catalog);
    if (!wanted) return { ok: true, data: recipes.map(({ name, description }) => ({ name, description })) };
    const recipe = recipes.find(({ name }) => name === wanted.trim().toLowerCase());
    if (recipe) return { ok: true, text: recipe.steps };
    throw new Failure(
      `There is no recipe "${wanted}". Valid: ${recipes.map(({ name }) => name).join(", ")}.`,
    );
  },
});
