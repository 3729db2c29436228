import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { wav } from "./support/samples.js";
import { session } from "./support/session.js";

const SOUND = wav(1, 16_000).toString("base64");

test("a query searches every trace, newest first, and pages the matches", async () => {
  const traces = Array.from({ length: 300 }, (_, id) => ({
    id,
    type: id % 100 ? "llm" : "image_generation",
    summary: id === 200 ? "image" : "a",
  }));
  const { call } = await session({
    "GET /api/backend-traces": ({ query: { offset = 0, limit } }, response) => {
      response.setHeader("x-total-count", traces.length);
      return traces.slice(Number(offset)).slice(0, Number(limit) || undefined);
    },
  });
  const first = await call("list_backend_traces", { query: "image", limit: 2 });
  traces.unshift({ id: 999, type: "image_generation", summary: "new" });
  const second = await call("list_backend_traces", { query: "image", limit: 2, offset: first.next_offset });
  expect(first.total).toBe(3);
  expect([...first.data, ...second.data].map(({ id }) => id)).toEqual([0, 100, 200]);
});

test("a trace leaves out its sound unless asked, and still hides secrets", async () => {
  const body = Buffer.from(
    JSON.stringify({ api_key: "s3cret-value", file: `data:audio/wav;base64,${SOUND}` }),
  );
  const { call } = await session({
    "GET /api/backend-traces/1": { data: { text: "hi", audio_wav_base64: SOUND } },
    "GET /api/traces/1": { request: { body: body.toString("base64") }, response: { body: SOUND } },
  });
  const left = `[${SOUND.length} characters of base64]`;
  expect((await call("get_backend_trace", { id: "1" })).data.data).toEqual({
    text: "hi",
    audio_wav_base64: left,
  });
  const { request, response } = (await call("get_request_trace", { id: "1" })).data;
  expect(JSON.parse(request.body)).toEqual({
    api_key: "[hidden secret]",
    file: `data:audio/wav;base64,${left}`,
  });
  expect(response.body).toBe(left);
  const { saved_path } = await call("get_backend_trace", { id: "1", full: true });
  expect(readFileSync(saved_path, "utf8")).toContain(SOUND);
});

test("get_swagger with a query gives the matching routes and their parameters", async () => {
  const swagger = {
    paths: {
      "/speak/{voice}": {
        post: {
          summary: "Reads aloud",
          parameters: [
            { name: "voice", in: "path", type: "string", required: true },
            { name: "request", in: "body", schema: { $ref: "#/definitions/Speech" } },
          ],
        },
      },
      "/other": { get: {} },
    },
    definitions: {
      Speech: { properties: { lines: { type: "array", items: { $ref: "#/definitions/Line" } } } },
    },
  };
  const { call } = await session({ "GET /swagger/doc.json": swagger });
  expect((await call("get_swagger", { query: "aloud" })).data).toEqual([
    {
      route: "POST /speak/{voice}",
      summary: "Reads aloud",
      in_path: { voice: "string, required" },
      in_body: { lines: "Line[]" },
    },
  ]);
  expect((await call("get_swagger")).data).toEqual(swagger);
});
