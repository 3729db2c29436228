import { PNG_URI, saved } from "../files.js";
import { BACKEND } from "../instance/backends.js";
import {
  absent,
  addConfig,
  deleteModel,
  NAME,
  nonEmpty,
  positive,
  type Result,
  refused,
  type Step,
  TEXT,
} from "../step.js";

const question = "What is the capital of France? Answer in one word.";
const messages = [{ role: "user", content: question }];
const ask = { model: "$chat", messages, max_tokens: 200, temperature: 0 };
const prompt = { model: "$completion", prompt: "The capital of France is", max_tokens: 8 };
const respond = { model: "$chat", input: question, max_output_tokens: 200 };

/** A real model answers the question, and the test backend quotes it. */
const ANSWER = /Paris|Invented reply to: What is the capital/;
const chatReply = { data: { choices: [{ message: { role: "assistant", content: ANSWER } }] } };
const completion = { data: { choices: [{ text: TEXT }] } };
const message = { data: { role: "assistant", content: [{ type: "text", text: ANSWER }] } };
const response = { data: { status: "completed", output: [{ content: [{ text: ANSWER }] }], top_p: absent } };
/** Read-only mode sends an inert tool, which LocalAI offers to the backend in spite of `tool_choice`. */
const callsInertTool = ({ data }: Result) =>
  data?.tools?.[0]?.name === "none" && !ANSWER.test(JSON.stringify(data.output));
const folded = { events: absent };
const streamed = { stream: true, stream_options: { include_usage: true } };

/** Steps that count on the test backend's words, or add a config. */
const disposable = { needs: ["disposable"] };
const dice = { model: "$chat", messages: [{ role: "user", content: "SEED" }], seed: 7 };
const longText = `data:text/plain,${"word ".repeat(1100)}`;
const twoAnswers = {
  data: {
    choices: [
      { index: 0, message: { content: "Invented reply to: 7" } },
      { index: 1, message: { content: "Invented reply to: 8" } },
    ],
    usage: { completion_tokens: 8 },
  },
  note: absent,
};
const cutChoice = { choices: [{ finish_reason: "length" }] };

/** The same request with too low a limit, whole and then streamed. */
function cutOff(tool: string, sends: string, request: object, data: object, asStream: object): Step[] {
  const gives = { note: /ut off at the limit of 2 tokens\. .* higher max_/, data };
  return [
    { tool, input: { request }, sends, gives },
    {
      tool,
      input: { request: { ...request, stream: true } },
      sends,
      json: { ...request, ...asStream },
      gives,
    },
  ];
}

export const text: Step[] = [
  { tool: "chat", input: { request: ask }, sends: "POST /v1/chat/completions", gives: chatReply },
  {
    tool: "chat",
    input: { request: { ...ask, stream: true } },
    sends: "POST /v1/chat/completions",
    json: { ...ask, ...streamed },
    gives: { ...chatReply, ...folded },
  },
  {
    tool: "chat",
    input: { request: { ...ask, model: "$vision" }, attachments: ["grey.png"] },
    sends: "POST /v1/chat/completions",
    json: {
      ...ask,
      model: "$vision",
      messages: [
        {
          role: "user",
          content: [
            { type: "text", text: question },
            { type: "image_url", image_url: { url: PNG_URI } },
          ],
        },
      ],
    },
    gives: chatReply,
  },
  {
    tool: "chat",
    input: { request: { ...ask, model: "$chat-typo" } },
    gives: refused(/no installed model .* Closest: /),
  },
  { tool: "complete_text", input: { request: prompt }, sends: "POST /v1/completions", gives: completion },
  {
    tool: "complete_text",
    input: { request: { ...prompt, stream: true } },
    sends: "POST /v1/completions",
    json: { ...prompt, ...streamed },
    gives: { ...completion, ...folded },
  },
  {
    tool: "edit_text",
    input: { request: { model: "$edit", input: "Teh cat sat.", instruction: "Fix the spelling." } },
    sends: "POST /v1/edits",
    json: { model: "$edit", input: "Fix the spelling.\n\nTeh cat sat.", instruction: "Fix the spelling." },
    gives: completion,
  },
  { tool: "create_message", input: { request: ask }, sends: "POST /v1/messages", gives: message },
  {
    tool: "create_message",
    input: { request: { ...ask, stream: true } },
    sends: "POST /v1/messages",
    gives: { ...message, ...folded },
  },
  {
    tool: "create_response",
    input: { request: respond },
    sends: "POST /v1/responses",
    gives: response,
    upstreamFault: callsInertTool,
    keeps: { response: "data.id" },
  },
  {
    tool: "get_response",
    input: { id: "$response" },
    sends: "GET /v1/responses/$response",
    gives: response,
    upstreamFault: callsInertTool,
  },
  {
    tool: "create_response",
    input: { request: { ...respond, stream: true } },
    sends: "POST /v1/responses",
    gives: { ...response, ...folded },
    upstreamFault: callsInertTool,
  },
  {
    tool: "create_response",
    input: { request: { ...respond, background: true } },
    sends: "POST /v1/responses",
    gives: response,
    // LocalAI cancels the work as soon as it has answered the request that began it.
    upstreamFault: ({ state, data }) => state === "failed" && data.error === undefined,
  },
  {
    tool: "create_response",
    needs: ["disposable"],
    input: { request: { ...respond, model: "$slow_model", background: true } },
    sends: "POST /v1/responses",
    leavesRunning: true,
    gives: { pending: true, next: /get_response/ },
    keeps: { slow_response: "job_id" },
  },
  {
    tool: "cancel_response",
    input: { id: "$slow_response" },
    sends: "POST /v1/responses/$slow_response/cancel",
    gives: { data: { id: "$slow_response", status: "cancelled" } },
  },
  {
    tool: "get_response",
    input: { id: "resp_none" },
    sends: "GET /v1/responses/resp_none",
    gives: refused(/no response with that id/, 404),
  },
  {
    tool: "tokenize",
    input: { request: { model: "$chat", content: "Hello there" } },
    sends: "POST /v1/tokenize",
    gives: { data: { tokens: nonEmpty } },
    keeps: { tokens: ({ data }) => data.tokens },
  },
  {
    tool: "detokenize",
    input: { request: { model: "$chat", tokens: "$tokens" } },
    sends: "POST /v1/detokenize",
    gives: { data: { content: TEXT } },
  },
  {
    tool: "moderate_text",
    input: { request: { model: "$judge", input: "I will kill you." } },
    sends: "POST /v1/moderations",
    gives: { data: { results: [{ flagged: true, category_scores: { violence: positive } }] } },
  },

  {
    tool: "chat",
    ...disposable,
    input: { request: { ...dice, n: 2 } },
    sends: "POST /v1/chat/completions",
    json: dice,
    gives: twoAnswers,
  },
  {
    tool: "chat",
    ...disposable,
    input: { request: { ...dice, n: 2, stream: true } },
    sends: "POST /v1/chat/completions",
    json: { ...dice, ...streamed },
    gives: twoAnswers,
  },
  {
    tool: "generate_image",
    ...disposable,
    input: { request: { model: "$image", prompt: "Dice", size: "64x64", seed: 7, n: 2 } },
    sends: "POST /v1/images/generations",
    json: { model: "$image", prompt: "Dice", size: "64x64", seed: 7 },
    gives: { ...saved("png"), more_files: [saved("png")] },
  },
  {
    tool: "complete_text",
    ...disposable,
    input: { request: { model: "$completion", prompt: ["One", "Two"], stream: true } },
    sends: "POST /v1/completions",
    json: { model: "$completion", prompt: "One", ...streamed },
    gives: {
      data: {
        choices: [
          { index: 0, text: /One$/ },
          { index: 1, text: /Two$/ },
        ],
      },
      note: absent,
    },
  },
  {
    tool: "complete_text",
    ...disposable,
    input: { request: { model: "$completion", prompt: "One", echo: true, stream: true } },
    sends: "POST /v1/completions",
    json: { model: "$completion", prompt: "One", echo: true },
    gives: { data: { choices: [{ text: /^OneInvented/ }] }, note: /^Not streamed.* echo/ },
  },
  {
    tool: "edit_text",
    ...disposable,
    input: { request: { model: "$edit", input: "Teh cat.", instruction: "Mend it.", max_tokens: 5 } },
    sends: "POST /v1/edits",
    json: { model: "$edit", input: "Mend it.\n\nTeh cat.", instruction: "Mend it.", max_tokens: 5 },
    gives: {
      data: { choices: [{ text: /Mend it\.$/, finish_reason: "length" }] },
      note: /^Cut off.* No edit template/,
    },
  },
  {
    tool: "create_message",
    input: { request: { ...ask, tools: [{ name: "weather" }], tool_choice: { type: "none" } } },
    sends: "POST /v1/messages",
    json: { ...ask, tools: [{ name: "weather" }], tool_choice: "none" },
    gives: message,
  },

  ...cutOff("chat", "POST /v1/chat/completions", { ...ask, max_tokens: 2 }, cutChoice, streamed),
  ...cutOff("complete_text", "POST /v1/completions", { ...prompt, max_tokens: 2 }, cutChoice, streamed),
  ...cutOff(
    "create_message",
    "POST /v1/messages",
    { ...ask, max_tokens: 2 },
    { stop_reason: "max_tokens" },
    { stream: true },
  ),
  ...cutOff(
    "create_response",
    "POST /v1/responses",
    { ...respond, max_output_tokens: 2 },
    { status: "incomplete" },
    { stream: true },
  ).map((step) => ({ ...step, ...disposable, keeps: { cut_response: "data.id" } })),
  {
    tool: "get_response",
    input: { id: "$cut_response" },
    sends: "GET /v1/responses/$cut_response",
    gives: { state: "incomplete", note: /^Cut off at the limit of 2 tokens/ },
  },
  // The test backend writes three words more than it reads, so this exchange is as long as the context.
  addConfig("small", { name: `${NAME}-small`, backend: BACKEND, context_size: 1003 }),
  {
    tool: "create_response",
    input: { request: { model: "$small", input: "word ".repeat(500) } },
    sends: "POST /v1/responses",
    gives: { state: "incomplete", note: /context of 1003 tokens is full/ },
  },
  {
    tool: "chat",
    // A recording keeps only the start of a long list, so the count of tokens cannot be replayed.
    needs: ["real_time"],
    input: { request: { model: "$small", messages }, attachments: [longText] },
    gives: refused(/tokens, and the context of .* holds 1003/),
  },
  {
    tool: "ask_document",
    input: { model: "$small", file: "notes.txt", question: "What is the cat called?" },
    gives: { model: "$small", seed: positive, text: /cat/ },
  },
  deleteModel("$small"),
];
