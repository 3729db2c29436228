import { describe, expect, test } from "vitest";
import { readSettings } from "../app/settings.js";
import { catalogFor } from "../app/wiring.js";
import { isObject, mapValues } from "../runtime/core/json.js";
import { formatOf, writeSamples } from "./live/files.js";
import { fill, mismatch } from "./live/pattern.js";
import { shellCall } from "./live/shell.js";
import type { Known, Step } from "./live/step.js";
import { DOMAINS, labelled } from "./live/steps/index.js";
import { lacking, takeStep } from "./live/take-step.js";
import { readRecording, recordedRoutes, recordedSockets, replay } from "./support/recorded.js";
import { isolated, session } from "./support/session.js";
import type { Seen } from "./support/stand-in.js";

const tools = catalogFor(readSettings({})).all;

test("every tool has a step that must succeed, and every operation's steps name their request", () => {
  const steps = Object.values(DOMAINS)
    .flat()
    .filter(({ gives }) => !("ok" in gives));
  const uncovered = tools.filter((tool) => {
    const own = steps.filter((step) => step.tool === tool.name);
    return own.length === 0 || ("path" in tool && own.some(({ sends }) => !sends));
  });
  expect(uncovered.map(({ name }) => name)).toEqual([]);
});

describe("against the answers of a real LocalAI", () => {
  test.each(Object.entries(DOMAINS))("%s", { timeout: 90_000 }, async (domain, steps) => {
    const { known, exchanges } = readRecording(domain);
    const sockets: string[] = [];
    const { localai, call, root } = await session(
      {},
      {
        env: { LOCALAI_MCP_WAIT_SECONDS: "0.5", LOCALAI_MCP_SHARE_OUTPUTS: "true" },
        onSocket: (socket, request) => {
          sockets.push(`SOCKET ${request.path}`);
          recordedSockets(socket, request);
        },
      },
    );
    writeSamples(root);

    for (const [label, step] of labelled(steps)) {
      if (step.needs?.includes("real_time")) continue;
      const answers = exchanges.filter((exchange) => exchange.step === label);
      for (const { route } of answers)
        localai.routes[route] = replay(...answers.filter((one) => one.route === route));
      localai.seen.length = 0;
      expect(lacking(step, known), label).toEqual([]);
      const sends = fill(step.sends, known);

      const { state, reason } = await takeStep(
        step,
        known,
        step.shell ? shellCall(step.shell, isolated(localai.url, root)) : call,
      );

      expect.soft(reason, label).toBeUndefined();
      if (state === "faulty") expect.soft(label, "the one fault on record").toBe("create_response 3");
      if (sends?.startsWith("SOCKET")) expect.soft(sockets.splice(0), label).toEqual([sends]);
      else if (sends) await expectRequest(localai.seen, sends, step, known, label);
    }
  });
});

test("recordedRoutes gives a stand-in the same answers", async () => {
  const { call } = await session(recordedRoutes());
  expect(await call("server_health")).toMatchObject({
    ok: true,
    system: { version: expect.stringContaining("v4.9.0") },
  });
  expect(await call("install_model", { id: "variant-chat", confirm: true })).toMatchObject({
    state: "completed",
  });
  expect(await call("generate_image", { prompt: "A lighthouse" })).toMatchObject({ mime_type: "image/png" });
});

async function expectRequest(seen: Seen[], sends: string, step: Step, known: Known, label: string) {
  const request = seen.find((one) => routeOf(one) === sends);
  expect(request, `${label}: ${sends} is not among ${seen.map(routeOf)}`).toBeDefined();
  const { headers, json, form, bytes } = request as Seen;
  const body = fill(step.form ?? step.json ?? (step.input as { request?: object })?.request, known);
  if (headers["content-type"] === "application/yaml")
    return expect.soft(bytes.toString(), label).toMatch(/\bname: /);
  if (!body) return expect.soft(bytes.length, `${label} sends no body`).toBe(0);

  expect
    .soft(headers["content-type"], label)
    .toMatch(step.form ? /^multipart\/form-data;/ : /^application\/json$/);
  const sent = form ? await fieldsOf(form) : json;
  // Where the step gives no model or seed, ours are added.
  const added = Object.entries(sent).filter(([key]) => /^(model|model_id|seed)$/.test(key));
  expect
    .soft(sent, label)
    .toEqual(exactly(isObject(body) ? { ...Object.fromEntries(added), ...body } : body));
}

function routeOf({ method, path, query }: Seen) {
  const pairs = Object.entries(query).map((pair) => pair.join("="));
  return [`${method} ${path}`, pairs.sort().join("&")].filter(Boolean).join("?");
}

/** A file counts as its declared type only if its bytes are of that type. */
async function fieldsOf(form: FormData) {
  const fields: Record<string, string> = {};
  for (const [name, value] of form) {
    if (typeof value === "string") fields[name] = value;
    else {
      const format = formatOf(Buffer.from(await value.arrayBuffer())) ?? "txt";
      fields[name] = value.name.endsWith(`.${format}`) ? `<${value.type}>` : `${value.name} holds ${format}`;
    }
  }
  return fields;
}

/** A request may hold nothing beyond its pattern, unlike a result. */
function exactly(pattern: unknown): unknown {
  if (pattern instanceof RegExp || typeof pattern === "function") {
    return expect.toSatisfy((value: unknown) => !mismatch(value, pattern), String(pattern));
  }
  if (Array.isArray(pattern)) return pattern.map(exactly);
  return isObject(pattern) ? mapValues(pattern, exactly) : pattern;
}
