import { nonEmpty, positive, refused, type Step, TEXT } from "../step.js";

const usage = {
  data: { usage: [{ model: "$chat", request_count: positive }] },
  note: /an absent model may be in use/,
};
const report = { input: { period: "day", model: "$chat" }, sends: "GET /api/usage?period=day", gives: usage };

export const monitoring: Step[] = [
  {
    // LocalAI leaves this one out of its usage report.
    tool: "text_to_speech",
    input: { request: { model: "$tts", input: "Hello" } },
    sends: "POST /v1/audio/speech",
    gives: {},
  },
  {
    // Leaves a trace, a count and a log for the steps below.
    tool: "chat",
    input: { request: { model: "$chat", messages: [{ role: "user", content: "Hello" }], max_tokens: 8 } },
    sends: "POST /v1/chat/completions",
    gives: { data: { choices: nonEmpty } },
  },
  { tool: "get_metrics", sends: "GET /metrics", gives: { data: [/^\w+\{.*\} \d/] } },
  { tool: "get_token_metrics", settles: 10, ...report },
  { tool: "get_token_metrics_v1", ...report },
  { tool: "get_usage_stats", ...report },
  { tool: "get_all_usage_stats", ...report, sends: "GET /api/usage/all?period=day" },
  {
    tool: "get_usage_stats",
    needs: ["disposable"],
    input: { period: "day", model: "$tts" },
    sends: "GET /api/usage?period=day",
    gives: { total: 0, note: usage.note },
  },

  {
    tool: "list_request_traces",
    input: { limit: 2 },
    sends: "GET /api/traces?limit=2",
    gives: { data: Array.isArray },
    keeps: { trace: "data.id", bookmark: "next_offset" },
  },
  {
    tool: "list_request_traces",
    input: { limit: 2, offset: 2 },
    sends: "GET /api/traces?limit=2&offset=2",
    gives: { data: Array.isArray },
    keeps: { third_trace: "data.id", fourth_trace: ({ data }) => data[1]?.id },
  },
  // These arrive between two pages, and push every trace down by two.
  ...Array<Step>(2).fill({
    tool: "chat",
    input: { request: { model: "$chat", messages: [{ role: "user", content: "Hello" }], max_tokens: 8 } },
    sends: "POST /v1/chat/completions",
    gives: {},
  }),
  {
    tool: "list_request_traces",
    input: { limit: 2, offset: "$bookmark" },
    sends: "GET /api/traces?limit=102&offset=1",
    gives: { data: [{ id: "$third_trace" }, { id: "$fourth_trace" }] },
  },
  {
    tool: "get_request_trace",
    input: { id: "$trace" },
    sends: "GET /api/traces/$trace",
    gives: { data: { id: "$trace", request: { path: /^\// }, response: { status: positive } } },
  },
  {
    tool: "list_request_traces",
    input: { query: "chat 200", limit: 2 },
    sends: "GET /api/traces?limit=0",
    gives: { data: [{ path: "/v1/chat/completions", status: 200 }] },
  },
  {
    tool: "summarize_request_traces",
    needs: ["trace"],
    input: { hours: 1 },
    sends: "GET /api/traces/summary?hours=1",
    gives: { data: { total: positive } },
  },
  { tool: "clear_request_traces", input: { confirm: true }, sends: "POST /api/traces/clear", gives: {} },
  {
    tool: "get_request_trace",
    needs: ["disposable"],
    input: { id: "$trace" },
    sends: "GET /api/traces/$trace",
    gives: refused(/There is no trace with that id/, 404),
  },
  {
    tool: "list_backend_traces",
    input: { limit: 2 },
    sends: "GET /api/backend-traces?limit=2",
    gives: { data: Array.isArray },
    keeps: { backend_trace: "data.id" },
  },
  {
    tool: "get_backend_trace",
    input: { id: "$backend_trace" },
    sends: "GET /api/backend-traces/$backend_trace",
    gives: { data: { id: "$backend_trace", model_name: TEXT } },
  },
  {
    tool: "list_backend_traces",
    input: { query: "tts hello" },
    sends: "GET /api/backend-traces?limit=0",
    gives: { data: [{ type: "tts" }] },
    keeps: { speech_trace: "data.id" },
  },
  {
    tool: "get_backend_trace",
    input: { id: "$speech_trace" },
    sends: "GET /api/backend-traces/$speech_trace",
    gives: { data: { data: { audio_wav_base64: /^\[\d+ characters of base64\]$/ } } },
    mostTokens: 400,
  },
  {
    tool: "clear_backend_traces",
    input: { confirm: true },
    sends: "POST /api/backend-traces/clear",
    gives: {},
  },
  {
    tool: "list_backend_traces",
    needs: ["disposable"],
    input: { limit: 2 },
    sends: "GET /api/backend-traces?limit=2",
    gives: { data: [] },
  },

  {
    tool: "list_backend_log_models",
    needs: ["standalone"],
    sends: "GET /api/backend-logs",
    gives: { data: Array.isArray },
    keeps: { logged: ({ data }) => data.find((name: string) => /^[\w.-]+$/.test(name)) },
  },
  {
    tool: "get_backend_logs",
    input: { model_id: "$logged", limit: 5 },
    sends: "GET /api/backend-logs/$logged",
    gives: { data: [{ text: TEXT }] },
  },
  {
    tool: "stream_backend_logs",
    input: { model_id: "$logged", max_messages: 1 },
    sends: "SOCKET /ws/backend-logs/$logged",
    gives: { message_count: 1, messages: [{ type: "initial", lines: [{ text: TEXT }] }] },
    mostTokens: 8000,
  },
  {
    tool: "clear_backend_logs",
    input: { model_id: "$logged", confirm: true },
    sends: "POST /api/backend-logs/$logged/clear",
    gives: {},
  },
  {
    tool: "get_backend_logs",
    needs: ["disposable"],
    input: { model_id: "$logged" },
    sends: "GET /api/backend-logs/$logged",
    gives: { data: [] },
  },
];
