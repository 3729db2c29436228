import { existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { eventually } from "./support/processes.js";
import { wav } from "./support/samples.js";
import { connect, scratchFolder } from "./support/session.js";
import { reply } from "./support/stand-in.js";
import { attached, chatReply, place, saying, sessionWith } from "./support/user-files.js";

const CHAT = "POST /v1/chat/completions";
const notes = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`notes/${at + 1}.txt`, `Note ${at + 1}`]));
const rowsOf = (csv: string) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const intoTable = { ...saying("Sum up"), each: "notes", save_as: "sums.csv" };

test("a folder goes into one table, in the order of its names, a few files at a time", async () => {
  let [running, most] = [0, 0];
  const slowly = async (request) => {
    most = Math.max(most, ++running);
    await sleep(20);
    running--;
    return chatReply(attached(request));
  };
  const files = {
    ...notes(11),
    "notes/deep/er.md": "=Deep",
    "notes/.hidden.txt": "x",
    "notes/Thumbs.db": "x",
  };
  const { call, text, root } = await sessionWith(files, {}, { [CHAT]: slowly });
  const outcome = await call("chat", intoTable);
  expect(outcome).toMatchObject({
    ok: true,
    done: 12,
    failed: 0,
    skipped: 0,
    saved_path: join(root, "sums.csv"),
  });
  expect([outcome.rows.length, outcome.note]).toEqual([5, expect.stringContaining("5 of 12 rows")]);
  expect(rowsOf(text("sums.csv"))).toEqual([
    ...Object.entries(notes(11)).map(([file, content]) => ({ file, text: content })),
    { file: "notes/deep/er.md", text: "'=Deep" },
  ]);
  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThanOrEqual(4);
});

test("one bad file stops nothing, and a repeat does only what is missing or changed", async () => {
  const { call, text, root, localai } = await sessionWith({ ...notes(3), "notes/bad.txt": "" });
  expect(await call("chat", intoTable)).toMatchObject({
    ok: true,
    done: 3,
    failed: 1,
    failures: [{ file: "notes/bad.txt", error: "attachments: the file is empty." }],
  });
  expect(rowsOf(text("sums.csv")).at(-1)).toMatchObject({
    file: "notes/bad.txt",
    error: expect.stringContaining("empty"),
  });

  place(root, { "notes/bad.txt": "Mended", "notes/2.txt": "Changed" });
  renameSync(join(root, "notes/3.txt"), join(root, "moved.txt"));
  localai.seen.length = 0;
  const again = { save_as: "./sums.csv", each: "notes/", ...saying("Sum up") };
  expect(await call("chat", again)).toMatchObject({ done: 2, failed: 0, skipped: 1 });
  expect(localai.seen.map(attached).sort()).toEqual(["Changed", "Mended"]);
  expect(rowsOf(text("sums.csv")).map((row) => row.text)).toEqual(["Note 1", "Changed", "Note 3", "Mended"]);
});

test("a table is replaced unasked only by the batch that wrote it, and only as it left it", async () => {
  const { call, root, localai } = await sessionWith({ ...notes(2), "other/a.txt": "A" });
  await call("chat", intoTable);
  for (const change of [saying("Translate"), { each: "other" }])
    expect((await call("chat", { ...intoTable, ...change })).needs_confirmation.would).toContain("sums.csv");
  place(root, { "sums.csv": "edited by hand" });
  expect((await call("chat", intoTable)).needs_confirmation.would).toContain("sums.csv");
  expect(localai.seen).toHaveLength(2);

  rmSync(join(root, "sums.csv"));
  expect(await call("chat", intoTable)).toMatchObject({ done: 2, skipped: 0 });
});

test("a batch that was killed goes on where it stopped", async () => {
  const { localai, root, outputDir, text, call, wire } = await sessionWith(notes(12), { transport: "stdio" });
  localai.routes[CHAT] = (request) =>
    localai.seen.length > 6 ? new Promise(() => {}) : chatReply(attached(request));
  call("chat", intoTable).catch(() => undefined);
  await eventually(() => expect(localai.seen).toHaveLength(10));
  process.kill(wire.pid, "SIGKILL");
  // The dead process's lock would take some seconds to go stale.
  rmSync(join(outputDir, ".turns"), { recursive: true });

  localai.routes[CHAT] = (request) => chatReply(attached(request));
  const next = await connect(localai.url, {
    env: { LOCALAI_MCP_FILE_ROOT: root, LOCALAI_MCP_OUTPUT_DIR: outputDir },
  });
  expect(await next.call("chat", intoTable)).toMatchObject({ done: 6, skipped: 6 });
  expect(rowsOf(text("sums.csv")).map((row) => row.text)).toEqual(Object.values(notes(12)));
});

test("a cancelled batch keeps its rows and says how far it got", async () => {
  const { call, localai, text } = await sessionWith(notes(9), { env: { LOCALAI_MCP_WAIT_SECONDS: "0.5" } });
  localai.routes[CHAT] = (request) =>
    localai.seen.length > 2 ? new Promise(() => {}) : chatReply(attached(request));
  const { result_id } = await call("chat", intoTable);
  await eventually(() => expect(localai.seen).toHaveLength(6));
  expect(await call("cancel_result", { id: result_id })).toMatchObject({
    done: 2,
    note: expect.stringContaining("2 of 9"),
  });
  expect(rowsOf(text("sums.csv"))).toHaveLength(2);
});

test("{name} gives each file its own outcome, beside it too, and other kinds are left out", async () => {
  const sound = wav(0.1);
  const files = {
    "talks/a.wav": sound,
    "talks/a.mp3": sound,
    "talks/may/b.WAV": sound,
    "talks/cover.jpg": "x",
  };
  const { call, root, localai } = await sessionWith(files);
  const input = { each: "talks", save_as: "talks/{name}.srt" };
  expect(await call("transcribe_audio", input)).toMatchObject({
    done: 3,
    note: expect.stringContaining("left out: 1"),
  });
  for (const name of ["a.wav.srt", "a.mp3.srt", "may/b.srt"])
    expect(existsSync(join(root, "talks", name)), name).toBe(true);

  rmSync(join(root, "talks/may/b.srt"));
  expect(await call("transcribe_audio", input)).toMatchObject({ done: 1, skipped: 2, failed: 0 });
  expect(localai.seen).toHaveLength(4);
});

test("its own outputs are no input to a repeat, and an input is never its own output", async () => {
  const { call, text } = await sessionWith(notes(2));
  const input = { ...saying("Sum up"), each: "notes", save_as: "notes/{name}.short.txt" };
  await call("chat", input);
  expect(await call("chat", input)).toMatchObject({ done: 0, skipped: 2, failed: 0 });
  const inPlace = await call("chat", {
    ...input,
    each: "notes/?.txt",
    save_as: "notes/{name}.txt",
    confirm: true,
  });
  expect([inPlace.error, text("notes/1.txt")]).toEqual([
    expect.stringContaining("overwrite notes/1.txt itself"),
    "Note 1",
  ]);
});

test("files that it did not make are asked about once, before any work", async () => {
  const { call, localai, text } = await sessionWith({ ...notes(3), "out/1.md": "mine", "out/3.md": "mine" });
  const input = { ...saying("Sum up"), each: "notes", save_as: "out/{name}.md" };
  expect((await call("chat", input)).needs_confirmation.would).toMatch(/out\/1\.md.*out\/3\.md/);
  expect(localai.seen).toEqual([]);
  expect(await call("chat", { ...input, confirm: true })).toMatchObject({ done: 3 });
  expect(text("out/3.md")).toBe("Note 3\n");
});

test("without save_as nothing is lost: the table goes into the output folder", async () => {
  const { call, outputDir } = await sessionWith(notes(5), { env: { LOCALAI_MCP_SHARE_OUTPUTS: "true" } });
  const input = { each: "notes/*.TXT" };
  const { saved_path, done } = await call("text_to_speech", input);
  expect([done, saved_path]).toEqual([5, expect.stringContaining(outputDir)]);
  expect(rowsOf(readFileSync(saved_path, "utf8")).map((row) => existsSync(row.saved_path))).toEqual(
    Array(5).fill(true),
  );
  expect(await call("text_to_speech", input)).toMatchObject({ skipped: 5, saved_path });
});

test("attachments that are given go with every file", async () => {
  const { call, localai } = await sessionWith({ ...notes(1), "style.txt": "Be brief" });
  await call("chat", { ...intoTable, attachments: ["style.txt"], save_as: "sums.jsonl" });
  expect(JSON.stringify(localai.seen[0]?.json.messages)).toMatch(/Be brief.*Note 1/);
});

test("a glob takes a folder with brackets in its name, and no link that leads out", async () => {
  const { call, root, localai } = await sessionWith({
    "Trip (2024) [x]/a (1).txt": "A",
    "Trip (2024) [x]/b.md": "B",
  });
  const outside = scratchFolder();
  place(outside, { "secret.txt": "Secret" });
  symlinkSync(join(outside, "secret.txt"), join(root, "Trip (2024) [x]/link (1).txt"));
  symlinkSync(outside, join(root, "Trip (2024) [x]/out"));
  expect(await call("chat", { ...saying("?"), each: "Trip (2024) [x]/**/* (1).{txt,pdf}" })).toMatchObject({
    done: 1,
  });
  expect(await call("chat", { ...saying("?"), each: "Trip (2024) [x]" })).toMatchObject({ done: 2 });
  for (const each of [outside, `${outside}/*`, "../../*/*.txt", "*/../../*/secret.txt"])
    expect((await call("chat", { ...saying("?"), each })).ok, each).toBe(false);
  expect(localai.seen.map(attached)).not.toContain("Secret");
});

test("a call that is wrong for every file fails once, with its cause", async () => {
  const { call, localai } = await sessionWith({ ...notes(30), "a.wav": wav() });
  const errorOf = async (tool, input) => JSON.stringify(await call(tool, input));
  expect(await errorOf("chat", { ...intoTable, temprature: 1 })).toContain("temprature: unknown field");
  expect(await errorOf("chat", { ...intoTable, save_as: "all.md" })).toContain("must hold {name}");
  expect(await errorOf("transcribe_audio", { each: "notes" })).toContain("names no audio file");
  expect(await errorOf("transcribe_audio", { each: ".", file: "a.wav" })).toContain("each fills file");
  expect(await errorOf("chat", { ...intoTable, each: "*a".repeat(9) })).toContain("6 wildcards at most");
  expect(localai.seen).toEqual([]);

  localai.routes[CHAT] = reply(500, { error: { message: "out of memory" } });
  const outcome = await call("chat", intoTable);
  expect(outcome).toMatchObject({ ok: false, failed: 30, error: expect.stringContaining("out of memory") });
  expect(JSON.stringify(outcome).length).toBeLessThan(500);
});

test("more than 10,000 files are refused", { timeout: 60_000 }, async () => {
  const { call, localai } = await sessionWith(notes(10_001));
  expect((await call("chat", intoTable)).error).toContain("more than 10000 files match");
  expect(localai.seen).toEqual([]);
});

test("a repeat trusts neither another call's output nor rows made with an older shared file", async () => {
  const { call, root, text } = await sessionWith({ ...notes(1), "rules.txt": "Old" });
  const input = { ...saying("French"), attachments: ["rules.txt"], each: "notes", save_as: "out/{name}.md" };
  await call("chat", input);
  place(root, { "out/1.md": "Touched up by hand" });
  expect([(await call("chat", input)).skipped, text("out/1.md")]).toEqual([1, "Touched up by hand"]);
  await call("chat", { ...input, ...saying("German"), confirm: true });
  expect(await call("chat", { ...input, confirm: true })).toMatchObject({ done: 1 });
  place(root, { "rules.txt": "Newer" });
  expect(await call("chat", { ...input, confirm: true })).toMatchObject({ done: 1 });
});

test("an empty reply is a failure, and the row of a failed file goes with the file", async () => {
  const answer = (request) => chatReply(attached(request) === "Note 2" ? "" : "Fine");
  const { call, root, text } = await sessionWith(notes(2), {}, { [CHAT]: answer });
  expect(await call("chat", intoTable)).toMatchObject({ done: 1, failures: [{ file: "notes/2.txt" }] });
  rmSync(join(root, "notes/2.txt"));
  await call("chat", intoTable);
  expect(rowsOf(text("sums.csv"))).toEqual([{ file: "notes/1.txt", text: "Fine" }]);
});

test("a caption whose photo has gone does not stop a repeat", async () => {
  const { call } = await sessionWith({ "p/a.md": "A", "p/gone.txt": "Caption" });
  expect(await call("chat", { ...saying("?"), each: "p", save_as: "p/{name}.txt" })).toMatchObject({
    done: 1,
  });
});

test("over HTTP the same call does not give away another client's outputs", async () => {
  const { call, outputDir } = await sessionWith(notes(1));
  const [first, second] = [
    await call("text_to_speech", { each: "notes" }),
    await call("text_to_speech", { each: "notes" }),
  ];
  expect(second.rows[0].saved_path).not.toBe(first.rows[0].saved_path);
  expect(readdirSync(join(outputDir, ".batches"))).toEqual([]);
});

test("a batch that waits behind its twin can be cancelled", async () => {
  const options = { env: { LOCALAI_MCP_WAIT_SECONDS: "0.3" } };
  const { call } = await sessionWith(notes(1), options, { [CHAT]: () => new Promise(() => {}) });
  await call("chat", intoTable);
  const { result_id } = await call("chat", intoTable);
  expect(await call("cancel_result", { result_id })).toMatchObject({ stopped: true });
});
