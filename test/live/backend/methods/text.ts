import { int32, list, nested, string } from "../fields.js";
import { streaming, unary } from "../method.js";
import { inventReply, PROMPT, type Prompt, type Reply, TOOL_CALL, type ToolCall } from "../reply.js";

const REPLY = {
  text: string(1),
  replyTokens: int32(2),
  promptTokens: int32(3),
  parsed: list(nested(8, { text: string(1), toolCalls: list(nested(3, TOOL_CALL)) })),
};

export const text = {
  Predict: unary(PROMPT, REPLY, async (prompt) => {
    const reply = await inventReply(prompt);
    return { ...content(reply.words.join(""), reply.toolCalls), ...usage(prompt, reply) };
  }),

  PredictStream: streaming(PROMPT, REPLY, async function* (prompt) {
    const reply = await inventReply(prompt);
    for (const word of reply.words) yield { ...content(word, []), ...usage(prompt, reply) };
    if (reply.toolCalls.length > 0) yield { ...content("", reply.toolCalls), ...usage(prompt, reply) };
  }),

  /** Each UTF-8 byte is a token, so that any tokens can be turned back into their text. */
  TokenizeString: unary({ text: string(1) }, { count: int32(1), tokens: list(int32(2)) }, ({ text }) => ({
    count: Buffer.byteLength(text),
    tokens: [...Buffer.from(text)],
  })),

  Detokenize: unary({ tokens: list(int32(1)) }, { text: string(1) }, ({ tokens }) => ({
    text: Buffer.from(tokens).toString(),
  })),
};

function content(text: string, toolCalls: ToolCall[]) {
  return { text, parsed: [{ text, toolCalls }] };
}

/** Counts words, as the limit on a reply's length does. */
function usage({ prompt, messages }: Prompt, { words, toolCalls }: Reply) {
  const asked = [prompt, ...messages.map(({ content }) => content)].join(" ");
  return { promptTokens: asked.match(/\S+/g)?.length ?? 0, replyTokens: words.length + toolCalls.length };
}
