// Only LocalAI's chat route says that a reply met its limit, and not when the reply is a tool call or filled
// the context. The other routes always report a natural end. So we compare the token counts with the limits.

import { type Request as ChatInput, chat } from "../../generated/operations/chat.js";
import { chatWithMcpTools } from "../../generated/operations/chat_with_mcp_tools.js";
import { type Request as CompletionInput, completeText } from "../../generated/operations/complete_text.js";
import { createMessage } from "../../generated/operations/create_message.js";
import { createResponse } from "../../generated/operations/create_response.js";
import { editText } from "../../generated/operations/edit_text.js";
import { getResponse } from "../../generated/operations/get_response.js";
import { tokenize } from "../../generated/operations/tokenize.js";
import type { SchemaOpenAIResponse, SchemaORResponseResource } from "../../generated/types.js";
import { type Context, type Hook, hook, type Next } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { withNotes } from "../../runtime/core/outcome.js";
import { adviceToRaise, explainCut, type Limit, orConfigured } from "./length-limits.js";

/** Text that is split into tokens again often gives slightly fewer than the model wrote. */
const RECOUNT_SHARE = 0.95;

type Limited = Pick<
  ChatInput["request"],
  "max_tokens" | "max_completion_tokens" | "stream" | "stream_options"
>;
type Answered = Outcome<SchemaOpenAIResponse>;

export const noteCutOffReplies: Hook[] = [
  hook(chat, checkChat),
  hook(chatWithMcpTools, checkChat),
  hook(completeText, async (input, next, context) => {
    const outcome = await next(withTokenCounts(input));
    const limit = await orConfigured(limitOf(input.request), outcome.data?.model, context);
    // Unless it streams, this route gives every count as 0.
    if (!outcome.data?.usage?.completion_tokens) return recount(outcome, input.request, limit, context);
    return checkChoices(outcome, limit, context);
  }),
  hook(editText, async (input, next, context) => {
    const outcome = await next(input);
    return checkChoices(
      outcome,
      await orConfigured(limitOf(input.request), outcome.data?.model, context),
      context,
    );
  }),
  hook(createMessage, async (input, next, context) => {
    const outcome = await next(input);
    if (!outcome.ok || !outcome.data) return outcome;
    const { model, usage, stop_reason: reason } = outcome.data;
    const note = await explainCut(
      {
        model,
        limit: limitOf(input.request),
        promptTokens: usage?.input_tokens,
        replyTokens: usage?.output_tokens,
        reportedCut: reason === "max_tokens",
      },
      context,
    );
    return note
      ? withNotes({ ...outcome, data: { ...outcome.data, stop_reason: "max_tokens" } }, note)
      : outcome;
  }),
  hook(createResponse, async (input, next, context) =>
    checkResponse(await next(input), input.request.max_output_tokens, context),
  ),
  hook(getResponse, async (input, next, context) => {
    const outcome = await next(input);
    return checkResponse(outcome, outcome.data?.max_output_tokens, context);
  }),
];

async function checkChat<Input extends { request: Limited }>(
  input: Input,
  next: Next<Input, SchemaOpenAIResponse>,
  context: Context,
): Promise<Answered> {
  const outcome = await checkChoices(await next(withTokenCounts(input)), limitOf(input.request), context);
  const { finish_reason: reason, message } = outcome.data?.choices?.[0] ?? {};
  const onlyThought = reason === "length" && !message?.content && Boolean(message?.reasoning);
  return withNotes(
    outcome,
    onlyThought && 'It all went on reasoning, which reasoning_effort "none" may turn off.',
  );
}

async function checkChoices(outcome: Answered, limit: Limit, context: Context): Promise<Answered> {
  if (!outcome.ok || !outcome.data) return outcome;
  const { model, usage, choices } = outcome.data;
  const note = await explainCut(
    {
      model,
      limit,
      promptTokens: usage?.prompt_tokens,
      replyTokens: usage?.completion_tokens,
      reportedCut: choices?.[0]?.finish_reason === "length",
    },
    context,
  );
  return note ? markCut(outcome, note) : outcome;
}

/** Among several answers, `finish_reason` shows which the note is about. */
function markCut(outcome: Answered, note: string): Answered {
  const choices = outcome.data?.choices?.map((choice) => ({ ...choice, finish_reason: "length" }));
  return withNotes({ ...outcome, data: { ...outcome.data, choices } }, note);
}

async function checkResponse(
  outcome: Outcome<SchemaORResponseResource>,
  tokens: number | undefined,
  context: Context,
): Promise<Outcome> {
  if (!outcome.ok || !outcome.data) return outcome;
  const { model, usage, incomplete_details: details } = outcome.data;
  const note = await explainCut(
    {
      model,
      limit: await orConfigured({ argument: "max_output_tokens", tokens }, model, context),
      promptTokens: usage?.input_tokens,
      replyTokens: usage?.output_tokens,
      reportedCut: details?.reason === "max_output_tokens",
    },
    context,
  );
  if (!note) return outcome;
  return withNotes(
    { ...outcome, state: "incomplete", data: { ...outcome.data, status: "incomplete" } },
    note,
  );
}

/** For a completion that came with no count: has the model's tokenizer count it. */
async function recount(
  outcome: Answered,
  { prompt, echo }: CompletionInput["request"],
  limit: Limit,
  context: Context,
): Promise<Answered> {
  const { tokens = 0 } = limit;
  const text = outcome.data?.choices?.[0]?.text ?? "";
  const content = echo ? text.replace(String(prompt), "") : text;
  const enough = tokens * RECOUNT_SHARE;
  // A token is at least one byte long.
  if (!outcome.ok || tokens <= 0 || Buffer.byteLength(content) < enough)
    return checkChoices(outcome, limit, context);

  const counted = await context
    .run(tokenize, { request: { model: outcome.data?.model, content } })
    .catch(() => undefined);
  if (!counted?.ok)
    return withNotes(
      outcome,
      `It may be cut off at the limit of ${tokens} tokens. With stream: true the result says.`,
    );
  if (valuesAt(counted.data, "tokens").length < enough) return outcome;
  return markCut(outcome, `Probably cut off at the limit of ${tokens} tokens. ${adviceToRaise(limit)}`);
}

function limitOf({ max_tokens: plain, max_completion_tokens: newer }: Limited): Limit {
  return newer === undefined
    ? { argument: "max_tokens", tokens: plain }
    : { argument: "max_completion_tokens", tokens: newer };
}

/** A stream has token counts only if it is asked for them. */
function withTokenCounts<Input extends { request: Limited }>(input: Input): Input {
  const { request } = input;
  if (!request.stream) return input;
  return {
    ...input,
    request: { ...request, stream_options: { include_usage: true, ...request.stream_options } },
  };
}
