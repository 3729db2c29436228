import { PNG_URI } from "../files.js";
import { absent, nonEmpty, positive, type Result, refused, type Step, TEXT } from "../step.js";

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

export const text: Step[] = [
  { tool: "chat", input: { request: ask }, sends: "POST /v1/chat/completions", gives: chatReply },
  {
    tool: "chat",
    input: { request: { ...ask, stream: true } },
    sends: "POST /v1/chat/completions",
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
    sends: "POST /v1/chat/completions",
    gives: refused(/no installed model .* Closest: /, 404),
  },
  { tool: "complete_text", input: { request: prompt }, sends: "POST /v1/completions", gives: completion },
  {
    tool: "complete_text",
    input: { request: { ...prompt, stream: true } },
    sends: "POST /v1/completions",
    gives: { ...completion, ...folded },
  },
  {
    tool: "edit_text",
    input: { request: { model: "$edit", input: "Teh cat sat.", instruction: "Fix the spelling." } },
    sends: "POST /v1/edits",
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
];
