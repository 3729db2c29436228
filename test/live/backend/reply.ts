import { setTimeout as sleep } from "node:timers/promises";
import { int32, list, type Message, nested, string } from "./fields.js";

export const PROMPT = {
  prompt: string(1),
  seed: int32(2),
  maxTokens: int32(4),
  grammar: string(29),
  messages: list(nested(44, { role: string(1), content: string(2) })),
  toolsJson: string(48),
  toolChoiceJson: string(49),
};
export const TOOL_CALL = { id: string(2), name: string(3), argumentsJson: string(4) };

export type Prompt = Message<typeof PROMPT>;
export type ToolCall = Message<typeof TOOL_CALL>;

export interface Reply {
  words: string[];
  toolCalls: ToolCall[];
}

interface Tool {
  name: string;
  parameters?: { properties?: Record<string, { enum?: string[] }> };
}

/** OpenAI's moderation categories. LocalAI refuses a verdict that leaves one out. */
const CATEGORIES = Object.entries({
  harassment: ["threatening"],
  hate: ["threatening"],
  illicit: ["violent"],
  "self-harm": ["intent", "instructions"],
  sexual: ["minors"],
  violence: ["graphic"],
}).flatMap(([category, kinds]) => [category, ...kinds.map((kind) => `${category}/${kind}`)]);

/**
 * What the weightless model says. It calls a tool once if it is offered any, and otherwise quotes the
 * tool's result or the question, which shows that they arrived. `SLEEP=20` in a prompt makes it wait 20 s,
 * and `SEED` is quoted as the seed that it was given.
 */
export async function inventReply(prompt: Prompt): Promise<Reply> {
  const { messages, grammar, maxTokens } = prompt;
  const question = messages.findLast(({ role }) => role === "user")?.content ?? prompt.prompt;
  const toolResult = messages.findLast(({ role }) => role === "tool")?.content;
  await sleep(Number(/SLEEP=(\d+)/.exec(JSON.stringify([question, messages]))?.[1] ?? 0) * 1000);

  if (grammar.includes("category_scores")) return { words: [moderate(question)], toolCalls: [] };
  const tool = chooseTool(prompt, toolResult !== undefined);
  if (tool) return { words: [], toolCalls: [callOf(tool, toolResult !== undefined)] };
  const words =
    `Invented reply to: ${toolResult ?? question.replace("SEED", String(prompt.seed))}`.match(/\s*\S+/g) ??
    [];
  return { words: maxTokens > 0 ? words.slice(0, maxTokens) : words, toolCalls: [] };
}

function chooseTool({ toolsJson, toolChoiceJson }: Prompt, hasResult: boolean): Tool | undefined {
  const tools: Tool[] = (JSON.parse(toolsJson || "null") ?? []).map(
    (tool: { function: Tool }) => tool.function,
  );
  const demanded = tools.find(({ name }) => toolChoiceJson.includes(`"${name}"`));
  return demanded ?? (hasResult ? undefined : tools[0]);
}

function callOf({ name, parameters }: Tool, hasResult: boolean): ToolCall {
  // An agent job asks which tool to run next with an enum. Its first value is a tool and its last ends the job.
  const values = Object.entries(parameters?.properties ?? {}).map(([key, schema]) => [
    key,
    schema.enum?.at(hasResult ? -1 : 0) ?? `invented ${key}`,
  ]);
  return { id: `call_${name}`, name, argumentsJson: JSON.stringify(Object.fromEntries(values)) };
}

function moderate(text: string): string {
  const isFlagged = (category: string) => category === "violence" && /\bkill\b/i.test(text);
  return JSON.stringify({
    categories: Object.fromEntries(CATEGORIES.map((name) => [name, isFlagged(name)])),
    category_scores: Object.fromEntries(CATEGORIES.map((name) => [name, isFlagged(name) ? 0.9 : 0])),
  });
}
