import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { REDUCERS } from "../app/features.js";
import { foldStream } from "../runtime/localai/event-stream.js";
import { session, textOf } from "./support/session.js";
import { reply, sse } from "./support/stand-in.js";
import { countTokens } from "./support/tokens.js";

const messages = [{ role: "user", content: "hi" }];
const chunk = (delta, finish_reason = null) => ({
  id: "c1",
  object: "chat.completion.chunk",
  model: "m",
  choices: [{ index: 0, finish_reason, delta }],
});
const toolPiece = (index, id, name, text) =>
  chunk({ tool_calls: [{ index, id, type: id && "function", function: { name, arguments: text } }] });

const STREAMS = {
  chat: {
    call: ["chat", { messages }],
    start: [
      chunk({ role: "assistant", reasoning: "Hm" }),
      chunk({ reasoning: "m." }),
      chunk({ content: "Grüß " }),
      chunk({ content: "dich 👋" }),
    ],
    end: [
      toolPiece(0, "t1", "weather", ""),
      toolPiece(1, "t2", "time", "{}"),
      toolPiece(0, "", "", '{"city":'),
      toolPiece(0, "", "", '"Rome"}'),
      chunk({}, "tool_calls"),
      { id: "c1", choices: [], usage: { total_tokens: 9 } },
      "[DONE]",
    ],
    failure: [{ error: { message: "out of memory" } }, "[DONE]"],
    answer: {
      id: "c1",
      object: "chat.completion",
      model: "m",
      usage: { total_tokens: 9 },
      choices: [
        {
          index: 0,
          finish_reason: "tool_calls",
          message: {
            role: "assistant",
            reasoning: "Hmm.",
            content: "Grüß dich 👋",
            tool_calls: [
              { id: "t1", type: "function", function: { name: "weather", arguments: '{"city":"Rome"}' } },
              { id: "t2", type: "function", function: { name: "time", arguments: "{}" } },
            ],
          },
        },
      ],
    },
  },
  completion: {
    call: ["complete_text", { prompt: "p" }],
    start: [{ choices: [{ index: 0, text: "Grüß " }] }, { choices: [{ index: 0, text: "dich 👋" }] }],
    end: [{ choices: [{ index: 0, text: "", finish_reason: "stop" }] }, "[DONE]"],
    failure: [{ choices: [{ index: 0, text: "Internal error: out of memory", finish_reason: "stop" }] }],
    answer: {
      object: "text_completion",
      choices: [{ index: 0, finish_reason: "stop", text: "Grüß dich 👋" }],
    },
  },
  messages: {
    call: ["create_message", { messages, max_tokens: 9 }],
    start: [
      {
        type: "message_start",
        message: { id: "m1", role: "assistant", content: [], usage: { input_tokens: 2 } },
      },
      { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "thinking_delta", thinking: "Hmm." } },
      { type: "content_block_start", index: 1, content_block: { type: "text", text: "" } },
      { type: "ping" },
      { type: "content_block_delta", index: 1, delta: { type: "text_delta", text: "Grüß dich 👋" } },
    ],
    end: [
      { type: "content_block_stop", index: 1 },
      {
        type: "content_block_start",
        index: 2,
        content_block: { type: "tool_use", id: "t1", name: "weather", input: {} },
      },
      {
        type: "content_block_delta",
        index: 2,
        delta: { type: "input_json_delta", partial_json: '{"city":' },
      },
      { type: "content_block_delta", index: 2, delta: { type: "input_json_delta", partial_json: '"Rome"}' } },
      { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 7 } },
      { type: "message_stop" },
    ],
    failure: [{ type: "error", error: { type: "api_error", message: "out of memory" } }],
    answer: {
      id: "m1",
      role: "assistant",
      stop_reason: "tool_use",
      usage: { input_tokens: 2, output_tokens: 7 },
      content: [
        { type: "thinking", thinking: "Hmm." },
        { type: "text", text: "Grüß dich 👋" },
        { type: "tool_use", id: "t1", name: "weather", input: { city: "Rome" } },
      ],
    },
  },
  responses: {
    call: ["create_response", { input: "hi" }],
    start: [
      { type: "response.created", response: { id: "r1", status: "in_progress", output: [] } },
      { type: "response.output_item.added", output_index: 0, item: { type: "message", content: [] } },
      {
        type: "response.content_part.added",
        output_index: 0,
        content_index: 0,
        part: { type: "output_text", text: "" },
      },
      { type: "response.output_text.delta", output_index: 0, content_index: 0, delta: "Grüß " },
      { type: "response.output_text.delta", output_index: 0, content_index: 0, delta: "dich 👋" },
    ],
    end: [
      { type: "response.output_text.done", output_index: 0, content_index: 0, text: "Grüß dich 👋" },
      {
        type: "response.completed",
        response: {
          id: "r1",
          status: "completed",
          output: [{ type: "message", content: [{ text: "Grüß dich 👋" }] }],
        },
      },
      "[DONE]",
    ],
    failure: [
      { type: "error", error: { message: "out of memory" } },
      { type: "response.failed", response: { id: "r1", status: "failed", output: [] } },
      "[DONE]",
    ],
    answer: {
      id: "r1",
      status: "completed",
      output: [{ type: "message", content: [{ text: "Grüß dich 👋" }] }],
    },
  },
  transcription: {
    call: ["transcribe_audio", { file: "base64:AAAA" }],
    start: [
      { type: "transcript.text.delta", delta: "Grüß " },
      { type: "transcript.text.delta", delta: "dich 👋" },
    ],
    end: [{ type: "transcript.text.done", text: "Grüß dich 👋", language: "de" }, "[DONE]"],
    failure: [{ type: "error", error: { message: "out of memory" } }, "[DONE]"],
    answer: { text: "Grüß dich 👋", language: "de" },
  },
};

describe.each(Object.entries(STREAMS))(
  "a %s stream",
  (kind, { call: [tool, input], start, end, failure, answer }) => {
    const through = async (handler) =>
      (await session({ "POST /*": handler })).call(tool, { ...input, stream: true });
    const streaming = (events) => through(reply(200, sse(events), "text/event-stream"));

    test("folds into the answer that it would have had whole", async () => {
      const outcome = await streaming([...start, ...end]);
      expect(outcome.data).toEqual(answer);
      expect(outcome).toMatchObject({ ok: true });
      expect(outcome.events).toBeUndefined();
    });

    test.each([
      ["reports an error", () => streaming([...start, ...failure]), "out of memory"],
      ["just ends", () => streaming(start), "ended before the answer was complete"],
      [
        "is cut",
        () =>
          through(
            (_request, response) =>
              void response
                .writeHead(200, { "content-type": "text/event-stream" })
                .write(sse(start), () => response.destroy()),
          ),
        "broke off",
      ],
    ])("that %s is a failure that keeps the text", async (_what, run, cause) => {
      const { ok, error, data } = await run();
      expect({ ok, error }).toEqual({ ok: false, error: expect.stringContaining(cause) });
      expect(JSON.stringify(data)).toContain('"Grüß dich 👋"');
    });

    test("folds the same wherever its bytes are split", async () => {
      const cuts = fc.array(fc.nat(), { maxLength: 60 });
      const check = async (points, lineEnd) => {
        const bytes = Buffer.from(sse([...start, ...end]).replaceAll("\n", lineEnd));
        const edges = [0, ...points.map((point) => point % bytes.length).sort((a, b) => a - b), bytes.length];
        const pieces = edges.slice(1).map((edge, index) => bytes.subarray(edges[index], edge));
        expect(await foldStream(pieces, () => {}, REDUCERS[kind]())).toEqual({ ok: true, data: answer });
      };
      await fc.assert(fc.asyncProperty(cuts, fc.constantFrom("\n", "\r\n"), check));
    });
  },
);

test("500 one-word chunks cost at most 700 tokens, with every word, and progress on the way", async () => {
  const words = Array.from(
    { length: 500 },
    (_, index) => ` ${["red", "fox", "runs", "over", "hill"][index % 5]}`,
  );
  const { result } = await session({
    "POST /*": reply(
      200,
      sse([...words.map((content) => chunk({ content })), "[DONE]"]),
      "text/event-stream",
    ),
  });
  const progress = [];
  const text = textOf(
    await result("chat", { messages, stream: true }, { onprogress: (update) => progress.push(update) }),
  );
  expect(JSON.parse(text).data.choices[0].message.content).toBe(words.join(""));
  expect(countTokens(text)).toBeLessThanOrEqual(700);
  expect(progress).not.toEqual([]);
});

test("events that cannot be folded are kept", async () => {
  const toolResult = { type: "mcp_tool_result", name: "weather", result: "sunny" };
  const { call } = await session({
    "POST /*": reply(200, sse([toolResult, chunk({ content: "Sunny" }), "[DONE]"]), "text/event-stream"),
  });
  expect(await call("chat_with_mcp_tools", { model: "m", messages, stream: true })).toMatchObject({
    ok: true,
    events: [toolResult],
  });
});

describe("WebSockets", () => {
  test("a log is followed until enough messages have come, with the key, and then closed", async () => {
    const opened = {};
    const onSocket = (socket, request) => {
      Object.assign(opened, request, { closed: new Promise((resolve) => socket.on("close", resolve)) });
      for (let line = 0; line < 9; line++)
        socket.send(JSON.stringify({ type: "line", line: { text: `\u001b[31m${line}` } }));
    };
    const { call } = await session({}, { onSocket, env: { LOCALAI_API_KEY: "key" } });
    const outcome = await call("stream_backend_logs", { model_id: "org/m:q4", max_messages: 2 });
    expect(outcome).toMatchObject({
      ok: true,
      message_count: 2,
      messages: [{ line: { text: "0" } }, { line: { text: "1" } }],
    });
    expect(opened).toMatchObject({
      path: "/ws/backend-logs/org/m:q4",
      headers: { authorization: "Bearer key" },
    });
    await opened.closed;
  });

  test("a quiet log ends at the timeout", async () => {
    const { call } = await session({}, { onSocket() {} });
    expect(await call("stream_backend_logs", { model_id: "m", timeout_seconds: 0.1 })).toMatchObject({
      ok: true,
      message_count: 0,
      ended_by: "timeout",
    });
  });

  test("a refused upgrade says why", async () => {
    const { call } = await session({ "GET /ws/*": reply(401, {}) });
    expect((await call("stream_backend_logs", { model_id: "m" })).error).toContain("LOCALAI_API_KEY");
  });

  const audio = {
    session: { model: "m" },
    frames_base64: [btoa("abcdefgh"), btoa("ijklmnop")],
    timeout_seconds: 60,
  };

  test("audio ends when all of it is back, although LocalAI keeps the socket open", async () => {
    const control = [];
    const onSocket = (socket) =>
      socket.on("message", (data, binary) =>
        binary ? socket.send(data.subarray(0, 4)) : control.push(JSON.parse(data)),
      );
    const outcome = await (await session({}, { onSocket })).call("stream_audio_transform", audio);
    expect(outcome).toMatchObject({ ok: true, message_count: 2, ended_by: "complete" });
    expect(readFileSync(outcome.saved_path, "utf8")).toBe("abcdijkl");
    expect(control[0]).toEqual({ type: "session.update", model: "m" });
  });

  test("an error frame is a failure", async () => {
    const onSocket = (socket) => socket.send('{"type":"error","error":"no such model"}');
    const outcome = await (await session({}, { onSocket })).call("stream_audio_transform", audio);
    expect(outcome).toMatchObject({ ok: false, error: expect.stringContaining("no such model") });
  });
});
