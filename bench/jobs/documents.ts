import assert from "node:assert/strict";
import { docx, paragraph, pdf } from "../../test/support/documents.js";
import type { Json } from "../driver.js";
import { times } from "../fixtures.js";
import { log, paragraphs } from "../prose.js";
import { figure } from "../report.js";
import { type Desk, type Job, put } from "./job.js";

const NOTES = 30;
const GOAL = "turn my folder of notes into a knowledge base";
const INCIDENTS = ["FATAL disk quota exceeded on volume seven", "FATAL certificate expired for billing"];

/** The one format that may be named as failed, and not indexed. */
const UTF_16 = "utf16.txt";
const FORMATS: [extension: string, write: (lines: string[]) => string | Buffer | Promise<Buffer>][] = [
  ["md", (lines) => `# ${lines.join("\n\n")}\n`],
  ["txt", (lines) => lines.join("\n")],
  ["TXT", (lines) => `\ufeff${lines.join("\r\n")}`],
  [UTF_16, (lines) => Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le")],
  ["markdown", (lines) => lines.join("\n\n")],
  ["csv", (lines) => `line,text\n${lines.map((line, at) => `${at},"${line}"`).join("\n")}`],
  ["html", (lines) => `<!doctype html><html><body><p>${lines.join("</p><p>")}</p></body></html>`],
  ["docx", (lines) => docx(lines.map((line) => paragraph(line)).join(""))],
  ["pdf", (lines) => pdf(lines.flatMap((line) => line.match(/.{1,80}(?: |$)/g) ?? []))],
];

function factOf(index: number, code = 7000 + index): string {
  return `The code of locker ${index} is ${code}.`;
}

function formatOf(index: number): (typeof FORMATS)[number] {
  return FORMATS[index % FORMATS.length] as (typeof FORMATS)[number];
}

function nameOf(index: number): string {
  return `notes/note-${index}.${formatOf(index)[0]}`;
}

async function writeNote(index: number, fact: string, { path }: Desk): Promise<void> {
  const [, write] = formatOf(index);
  await put(path(nameOf(index)), await write([fact, ...paragraphs(3, index * 3)]));
}

async function foundFor(query: string, { aside, unusedName: name }: Desk): Promise<string> {
  const { data } = await aside.use("search_collection", { name, request: { query, max_results: NOTES } });
  return data.results.map(({ content }: Json) => content).join("\n");
}

export const notes: Job = {
  name: `${NOTES} notes in ${FORMATS.length} formats as a knowledge base`,
  goal: GOAL,
  async run(assistant, desk) {
    const facts = times(NOTES, (index) => factOf(index));
    for (const [index, fact] of facts.entries()) await writeNote(index, fact, desk);
    const answer = await assistant.use("upload_to_collection", { name: desk.unusedName, each: "notes" });
    const refused = (answer.failures ?? []).map(({ file }: Json) => file);
    const indexed = facts.filter((_, index) => !refused.includes(nameOf(index)));
    assert.equal(answer.done, indexed.length, JSON.stringify(answer));
    assert(
      refused.every((file: string) => file.endsWith(UTF_16)),
      JSON.stringify(answer),
    );
    for (const fact of indexed) assert((await foundFor(fact, desk)).includes(fact), `Not found: ${fact}`);
    return `${indexed.length} found by search; ${refused.length} named as failed`;
  },
};

export const editedNote: Job = {
  name: "The same after one is edited",
  goal: GOAL,
  async run(assistant, desk) {
    const [before, after] = [factOf(9), factOf(9, 1234)];
    await writeNote(9, after, desk);
    const answer = await assistant.use("upload_to_collection", { name: desk.unusedName, each: "notes" });
    assert.deepEqual([answer.done, answer.skipped + answer.failed], [1, NOTES - 1], JSON.stringify(answer));
    const found = await foundFor(before, desk);
    assert(found.includes(after) && !found.includes(before), "The old text was not replaced.");
    return `1 replaced, ${answer.skipped} skipped; the old text is gone`;
  },
};

export const summary: Job = {
  name: "A 400 KB log summarised in an 8k context",
  goal: "summarise a long log file",
  async run(assistant, { path, isReal }) {
    await put(path("server.log"), log(400_000, INCIDENTS));
    const { text } = await assistant.use("ask_document", { file: "server.log" });
    assert(text, "There is no summary.");
    const made = `${figure(text.length)} characters`;
    // What a real model keeps is its own affair. The stand-in repeats every FATAL line that it is shown.
    if (isReal) return made;
    assert(
      INCIDENTS.every((incident) => text.includes(incident)),
      text,
    );
    return `${made}, with the faults from its middle and end`;
  },
};
