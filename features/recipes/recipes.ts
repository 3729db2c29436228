import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import type { Catalog } from "../../runtime/core/catalog.js";
import type { Prompt } from "../../runtime/core/feature.js";
import { messageOf } from "../../runtime/core/outcome.js";
import { packagePath } from "../../runtime/core/package.js";

const HOW_TO_CALL = "Run any tool that is not in your list through execute_additional_tool.";

const FrontMatter = z.strictObject({
  title: z.string(),
  description: z.string(),
  /** What people say when they want this recipe, for search. */
  words: z.array(z.string()).optional(),
  /** Argument name to what it means. All are optional: the recipe asks for what it lacks. */
  arguments: z.record(z.string(), z.string()).default({}),
});

/** Steps for a job that takes several tools. Served as an MCP prompt, and through search. */
export interface Recipe extends z.infer<typeof FrontMatter> {
  name: string;
  steps: string;
}

let shipped: Promise<Recipe[]> | undefined;

/** The recipes whose tools the operator has not put out of reach. */
export async function usableRecipes(catalog: Catalog): Promise<Recipe[]> {
  shipped ??= readRecipes(packagePath("recipes"));
  const usable = new Set([...catalog.listed, ...catalog.hidden]);
  const isOutOfReach = (name: string): boolean => {
    const tool = catalog.find(name);
    return tool !== undefined && !usable.has(tool);
  };
  return (await shipped).filter((recipe) => !toolsNamedIn(recipe).some(isOutOfReach));
}

export async function recipePrompts(catalog: Catalog): Promise<Prompt[]> {
  const recipes = await usableRecipes(catalog);
  return recipes.map((recipe) => ({
    ...recipe,
    text: `${recipe.description} ${HOW_TO_CALL}\n\n${recipe.steps}`,
  }));
}

/** A recipe writes each tool as `name()` or `name(arguments)`. */
function toolsNamedIn({ steps }: Recipe): string[] {
  return [...steps.matchAll(/`(\w+)\(/g)].map(([, name]) => name ?? "");
}

export async function readRecipes(folder: string): Promise<Recipe[]> {
  const files = (await readdir(folder)).filter((file) => /^[^.].*\.md$/i.test(file)).sort();
  return Promise.all(files.map((file) => readRecipe(join(folder, file))));
}

async function readRecipe(path: string): Promise<Recipe> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
    const [, head = "", steps] = /^(\n*---\n.*?)\n---\n\s*(.+)$/s.exec(lines.join("\n").trimEnd()) ?? [];
    if (!steps) throw new Error("It must hold front matter between --- lines, and then the steps.");
    const name = basename(path).replace(/\.md$/i, "").toLowerCase();
    return { name, ...FrontMatter.parse(parse(head)), steps };
  } catch (error) {
    throw new Error(`${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
  }
}
