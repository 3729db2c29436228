import type { Catalog } from "../catalog.js";
import type { JsonObject } from "../json.js";
import type { Outcome } from "../outcome.js";
import { type Recipe, usableRecipes } from "../recipes.js";
import type { Tool } from "../tool.js";
import { type Findable, type Hit, SearchIndex } from "./index.js";

const USUAL_MATCHES = 3;
const WEAKEST_TOOL = 0.2;
const LONGEST_QUERY = 300;

interface Indexes {
  tools: SearchIndex<Tool>;
  recipes: SearchIndex<Recipe>;
}

const indexesOf = new WeakMap<Catalog, Indexes>();

/** The few tools that fit a goal, with what a model needs to call them. */
export async function searchTools(
  query: string,
  limit: number | undefined,
  catalog: Catalog,
): Promise<Outcome> {
  const usable = [...catalog.listed, ...catalog.hidden];
  const indexes = indexesOf.get(catalog) ?? {
    tools: new SearchIndex(usable),
    recipes: new SearchIndex(await usableRecipes(catalog)),
  };
  indexesOf.set(catalog, indexes);

  const goal = query.slice(0, LONGEST_QUERY);
  const exact = usable.find((tool) => tool === catalog.find(goal));
  const ranked = strong(indexes.tools.search(goal), WEAKEST_TOOL).filter((tool) => tool !== exact);
  const best = [exact ?? [], ranked].flat().slice(0, limit ?? (exact ? 1 : USUAL_MATCHES));
  const listed = best.filter((tool) => catalog.listed.includes(tool));
  const matches = best.filter((tool) => tool === exact || !listed.includes(tool));
  const recipes = strong(indexes.recipes.search(goal), 1).slice(0, 1);
  return {
    ok: true,
    query: goal,
    count: matches.length,
    ...(best[0] && { best: best[0].name }),
    ...(listed.length > 0 && { already_listed: listed.map(({ name }) => name) }),
    matches: matches.map((tool) => describe(tool, tool === exact)),
    ...(recipes.length > 0 && { recipes: recipes.map(describeRecipe) }),
    ...(best.length === 0 && { note: "Nothing fits. Try other words, or list_additional_tools." }),
  };
}

function strong<Item extends Findable>(hits: Hit<Item>[], weakest: number): Item[] {
  return hits.filter(({ strength }) => strength >= weakest).map(({ item }) => item);
}

function describe(
  { name, description, groups, aliases, inputSchema, advertisedSchema }: Tool,
  whole: boolean,
): JsonObject {
  return { name, description, tags: groups, aliases, input_schema: whole ? inputSchema : advertisedSchema };
}

function describeRecipe({ name, description }: Recipe): JsonObject {
  return { name, description, steps: `Execute get_recipe with {"name":"${name}"}` };
}
