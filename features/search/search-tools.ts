import type { Catalog } from "../../runtime/core/catalog.js";
import type { Done } from "../../runtime/core/outcome.js";
import type { Schema } from "../../runtime/core/schema.js";
import type { ToolFacts as Tool } from "../../runtime/core/tool.js";
import { type Recipe, usableRecipes } from "../recipes/recipes.js";
import { SearchIndex } from "./search-index.js";

const USUAL_MATCHES = 3;
const LONGEST_QUERY = 300;
/** A match is shown only if it has at least this share of the best tool's score. */
const WEAKEST_TOOL = 0.35;
const WEAKEST_RECIPE = 0.65;

/** Keyed by the catalog's hidden tools, an array that is replaced whenever they change. */
const indexes = new WeakMap<Tool[], SearchIndex<Tool | Recipe>>();

export interface Found extends Done {
  query: string;
  count: number;
  best?: string;
  already_listed?: string[];
  matches: Match[];
  recipes?: RecipeMatch[];
}

interface Match {
  name: string;
  description: string;
  tags: string[];
  aliases?: string[];
  input_schema: Schema;
}

type RecipeMatch = Pick<Recipe, "name" | "description" | "steps">;

/** The few tools that fit a goal, with what a model needs to call them. */
export async function searchTools(
  query: string,
  limit: number | undefined,
  catalog: Catalog,
): Promise<Found> {
  const index = await indexOf(catalog);
  const goal = query.slice(0, LONGEST_QUERY);
  const named = index.named(goal);
  const hits = index.search(goal);
  const bestScore = hits.find(({ item }) => isTool(item))?.score ?? 0;
  const ranked = (weakest: number): (Tool | Recipe)[] => {
    const strong = hits.filter(({ score }) => score >= weakest * bestScore);
    return [...new Set([...named, ...strong.map(({ item }) => item)])];
  };

  const exact = named.find(isTool);
  const tools = ranked(WEAKEST_TOOL)
    .filter(isTool)
    .slice(0, limit ?? (exact ? 1 : USUAL_MATCHES));
  const listed = tools.filter((tool) => catalog.listed.includes(tool));
  const matches = tools.filter((tool) => tool === exact || !listed.includes(tool));
  const recipe = (exact ? named : ranked(WEAKEST_RECIPE)).find(isRecipe);
  return {
    ok: true,
    query: goal,
    count: matches.length,
    ...(tools[0] && { best: tools[0].name }),
    ...(listed.length > 0 && { already_listed: listed.map(({ name }) => name) }),
    matches: matches.map((tool) => describe(tool, tool === exact)),
    ...(recipe && { recipes: [describeRecipe(recipe)] }),
    ...(!tools[0] && !recipe && { note: "Nothing fits. Try other words, or list_additional_tools." }),
  };
}

async function indexOf(catalog: Catalog): Promise<SearchIndex<Tool | Recipe>> {
  const { listed, hidden } = catalog;
  const index =
    indexes.get(hidden) ?? new SearchIndex([...listed, ...hidden, ...(await usableRecipes(catalog))]);
  indexes.set(hidden, index);
  return index;
}

function isRecipe(item: Tool | Recipe): item is Recipe {
  return "steps" in item;
}

function isTool(item: Tool | Recipe): item is Tool {
  return !isRecipe(item);
}

function describe(
  { name, description, groups, aliases, inputSchema, advertisedSchema }: Tool,
  whole: boolean,
): Match {
  return { name, description, tags: groups, aliases, input_schema: whole ? inputSchema : advertisedSchema };
}

function describeRecipe({ name, description }: Recipe): RecipeMatch {
  return { name, description, steps: `Execute get_recipe with {"name":"${name}"}` };
}
