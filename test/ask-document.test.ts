import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { askDocument } from "../features/documents/ask-document.js";
import { pieceAt } from "../features/documents/pieces.js";
import { session } from "./support/session.js";
import { reply } from "./support/stand-in.js";
import { countTokens } from "./support/tokens.js";

const CHAT = "POST /v1/chat/completions";
const question = "Which codes are there?";

const log = (lines: number, factEvery = Infinity) =>
  Array.from({ length: lines }, (_, at) =>
    (at + 1) % factEvery
      ? `2027-01-02T10:00:${at % 60}Z INFO request ${at} served`
      : `The code is FACT${at}.`,
  ).join("\n");
const factsIn = (text: string) => [...new Set(text.match(/FACT\d+\./g))];
const said = (content: string, reason = "stop") => ({
  choices: [{ message: { content }, finish_reason: reason }],
});

/** A model that repeats the facts in its prompt, and refuses a prompt that leaves no room for its reply. */
async function asking(text: string, { configured = 1024, real = configured, padding = "" } = {}) {
  const connected = await session({
    "GET /api/models/config-json/*": { context_size: configured },
    [CHAT]: (request, response) => {
      const [{ content }] = request.json.messages;
      if (countTokens(content) + request.json.max_tokens <= real) {
        return said(factsIn(content).length > 0 ? factsIn(content).join(" ") + padding : "None.");
      }
      return reply(500, { error: "request exceeds the available context size" })(request, response);
    },
  });
  writeFileSync(join(connected.root, "a.log"), text);
  return {
    ...connected,
    ask: (more = {}, options = {}) =>
      connected.call("ask_document", { file: "a.log", question, ...more }, options),
    sent: () => connected.localai.seen.filter(({ method }) => method === "POST").map(({ json }) => json),
  };
}

test("a short document takes one request, and no question means a summary", async () => {
  const { ask, sent } = await asking(log(3, 2));
  expect(await ask({ question: undefined })).toMatchObject({ ok: true, model: "chat", text: "FACT1." });
  expect(sent()).toMatchObject([{ messages: [{ content: expect.stringContaining("summary") }] }]);
});

test("every fact reaches the answer through several rounds, with one model and seed", async () => {
  const text = log(1500, 50);
  const { ask, sent } = await asking(text, { padding: " and so on".repeat(25) });
  const progress = [];
  const outcome = await ask({}, { onprogress: ({ message }) => progress.push(message) });
  expect(factsIn(outcome.text)).toEqual(factsIn(text));
  expect(new Set(sent().map(({ model, seed }) => `${model} ${seed}`))).toEqual(
    new Set([`chat ${outcome.seed}`]),
  );
  expect(sent().filter(({ messages }) => messages[0].content.startsWith("Notes")).length).toBeGreaterThan(2);
  expect(progress.join()).toContain("Reading piece");
});

test("a piece that LocalAI finds too long is split again", async () => {
  const text = log(400, 100);
  const { ask } = await asking(text, { configured: 8192, real: 600 });
  expect(factsIn((await ask()).text)).toEqual(factsIn(text));
});

test("says when no piece bears on the question", async () => {
  const { ask } = await asking(log(100));
  expect((await ask()).text).toMatch(/found nothing on this in any of the \d+ pieces/);
});

test("a failure keeps the notes so far, and says how far they go", async () => {
  const { ask, localai, sent } = await asking(log(400, 5));
  const working = localai.routes[CHAT];
  localai.routes[CHAT] = (...given) =>
    (sent().length > 2 ? reply(500, { error: "crashed" }) : working)(...given);
  const outcome = await ask();
  expect(outcome.error).toMatch(/crashed.* Only the first \d+% was read/);
  expect(outcome.text).toContain("FACT4.");
});

test.each([
  ["LocalAI says so", said("It goes on and", "length")],
  ["only their length shows it", said("and on ".repeat(110))],
])("notes that are cut off are owned up to, where %s", async (_, answer) => {
  const { ask, localai } = await asking(log(100));
  localai.routes[CHAT] = answer;
  expect((await ask()).note).toMatch(/\d+ of the model's notes were cut off.* The answer was cut off/);
});

test("a model that never gets shorter ends the call", async () => {
  const { ask, localai } = await asking(log(100));
  localai.routes[CHAT] = ({ json }) => said(json.messages[0].content);
  expect((await ask()).error).toContain("do not get shorter");
});

test("a model that must be downloaded needs consent", async () => {
  const { ask, sent } = await asking(log(100, 50));
  const model = "someone/model";
  expect((await ask({ model })).needs_confirmation).toMatchObject({
    tool: "ask_document",
    arguments: { file: "a.log", model },
  });
  expect(sent()).toEqual([]);
  expect(await ask({ model, confirm: true })).toMatchObject({ ok: true, model });
});

test("pieces fit, cover the whole text and never split a character", () => {
  const unit = fc.constantFrom("word ", "Long".repeat(9), "\n", "\n\n", ". ", "語", "😀", "12:30", "é");
  fc.assert(
    fc.property(
      fc.string({ unit, minLength: 1, maxLength: 600, size: "max" }),
      fc.integer({ min: 80, max: 300 }),
      (text, tokens) => {
        let covered = 0;
        for (let start = 0; start < text.length; ) {
          const piece = pieceAt(text, start, tokens);
          expect(start).toBeLessThanOrEqual(covered);
          expect(piece.next).toBeGreaterThan(start);
          expect(piece.text).not.toMatch(/\p{Cs}/u);
          expect(countTokens(piece.text)).toBeLessThanOrEqual(tokens * 1.1);
          covered = start + piece.text.length;
          start = piece.next;
        }
        expect(covered).toBe(text.length);
      },
    ),
  );
});

test("it is advertised in few tokens", () => {
  const { name, description, advertisedSchema: inputSchema } = askDocument;
  expect(countTokens(JSON.stringify({ name, description, inputSchema }))).toBeLessThan(110);
});
