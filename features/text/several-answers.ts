import { chat } from "../../generated/operations/chat.js";
import { chatWithMcpTools } from "../../generated/operations/chat_with_mcp_tools.js";
import { completeText } from "../../generated/operations/complete_text.js";
import { editText } from "../../generated/operations/edit_text.js";
import type { SchemaChoice, SchemaOpenAIResponse, SchemaOpenAIUsage } from "../../generated/types.js";
import { type Context, type Hook, hook, type Next } from "../../runtime/core/feature.js";
import { Failure, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { oneEach, sendInTurn } from "../repeat.js";

type Answered = Outcome<SchemaOpenAIResponse>;

/** A list of texts is split too: LocalAI cannot stream one, and its token count would hide which was cut off. */
export const askForEachAnswer: Hook[] = [
  hook(chat, async (input, next, context) => {
    if (input.request.metadata?.mcp_servers) requireOneAnswer(input.request);
    return askEach(input, oneEach(input.request), next, context);
  }),
  hook(chatWithMcpTools, async (input, next) => {
    requireOneAnswer(input.request);
    return next(input);
  }),
  hook(completeText, async (input, next, context) => {
    const requests = [input.request.prompt].flat().flatMap((prompt) => oneEach({ ...input.request, prompt }));
    return askEach(input, requests, next, context);
  }),
  hook(editText, async (input, next, context) => {
    const requests = [input.request.input]
      .flat()
      .flatMap((text) => oneEach({ ...input.request, input: text }));
    return askEach(input, requests, next, context);
  }),
];

function requireOneAnswer({ n = 1 }: { n?: number }): void {
  if (n === 1) return;
  throw new Failure("n: each answer would run the model's MCP tools again. Nothing was sent.", {
    next: "Leave n out, and call once for each answer.",
  });
}

async function askEach<Input extends { request: { n?: number } }>(
  input: Input,
  requests: Input["request"][],
  next: Next<Input, SchemaOpenAIResponse>,
  context: Context,
): Promise<Answered> {
  if (requests.length <= 1) return next(input);
  const { last, all } = await sendInTurn(requests, (request) => next({ ...input, request }), context);
  const answers = all.flatMap(({ data }) => data ?? []);
  if (answers.length === 0) return last;

  const choices = answers
    .flatMap((answer) => answer.choices ?? [])
    .map((choice, index) => ({ ...choice, index }));
  const allAlike = (input.request.n ?? 1) > 1 && new Set(choices.map(wordsOf)).size === 1;
  return withNotes(
    { ...last, data: { ...answers[0], choices, usage: totalUsage(answers) } },
    ...all.map(({ note }) => note),
    allAlike && "The answers are all the same. A higher temperature varies them.",
  );
}

function wordsOf({ text, message }: SchemaChoice): string {
  return JSON.stringify([text, message?.content, message?.tool_calls?.map((call) => call.function)]);
}

function totalUsage(answers: SchemaOpenAIResponse[]): SchemaOpenAIUsage {
  const sum = (count: "prompt_tokens" | "completion_tokens" | "total_tokens"): number =>
    answers.reduce((total, { usage }) => total + (usage?.[count] ?? 0), 0);
  return {
    prompt_tokens: sum("prompt_tokens"),
    completion_tokens: sum("completion_tokens"),
    total_tokens: sum("total_tokens"),
  };
}
