import {
  type GetPromptRequest,
  type GetPromptResult,
  type ListPromptsResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { usableRecipes } from "../../features/recipes/recipes.js";
import type { Catalog } from "../core/catalog.js";

const HOW_TO_CALL = "Run any tool that is not in your list through execute_additional_tool.";

export async function listPrompts(catalog: Catalog): Promise<ListPromptsResult> {
  const prompts = (await usableRecipes(catalog)).map((recipe) => ({
    name: recipe.name,
    title: recipe.title,
    description: recipe.description,
    arguments: Object.entries(recipe.arguments).map(([name, description]) => ({ name, description })),
  }));
  return { prompts };
}

export async function getPrompt({ params }: GetPromptRequest, catalog: Catalog): Promise<GetPromptResult> {
  const recipes = await usableRecipes(catalog);
  const recipe = recipes.find(({ name }) => name === params.name);
  if (!recipe) {
    const valid = recipes.map(({ name }) => name).join(", ");
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `There is no prompt "${params.name}". Valid: ${valid}.`,
    );
  }
  const given = Object.entries(params.arguments ?? {}).filter(([, value]) => value.trim());
  const facts = given.map(([name, value]) => `My ${name}: ${JSON.stringify(value)}`);
  const text = [`${recipe.description} ${HOW_TO_CALL}`, recipe.steps, ...facts].join("\n\n");
  return { description: recipe.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
