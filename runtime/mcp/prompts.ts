import {
  type GetPromptRequest,
  type GetPromptResult,
  type ListPromptsResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import type { Prompt } from "../core/feature.js";

export function listPrompts(prompts: Prompt[]): ListPromptsResult {
  return {
    prompts: prompts.map((prompt) => ({
      name: prompt.name,
      title: prompt.title,
      description: prompt.description,
      arguments: Object.entries(prompt.arguments).map(([name, description]) => ({ name, description })),
    })),
  };
}

export function getPrompt({ params }: GetPromptRequest, prompts: Prompt[]): GetPromptResult {
  const prompt = prompts.find(({ name }) => name === params.name);
  if (!prompt) {
    const valid = prompts.map(({ name }) => name).join(", ");
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `There is no prompt "${params.name}". Valid: ${valid}.`,
    );
  }
  const given = Object.entries(params.arguments ?? {}).filter(([, value]) => value.trim());
  const facts = given.map(([name, value]) => `My ${name}: ${JSON.stringify(value)}`);
  const text = [prompt.text, ...facts].join("\n\n");
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
