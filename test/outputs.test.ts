import { existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { momentOf } from "../features/files/moments.js";
import { dataUri, png } from "./support/samples.js";
import { PICTURE, place, saying, sessionWith } from "./support/user-files.js";

const SHARED = { env: { LOCALAI_MCP_SHARE_OUTPUTS: "true" } };
const OLD = "generate_image-0123456789abcdef01234567.png";

/** An output as the first release left it, with no record. */
function placeOld(outputDir: string) {
  place(outputDir, { [OLD]: PICTURE, "holiday.png": PICTURE });
  for (const name of [OLD, "holiday.png"])
    utimesSync(join(outputDir, name), new Date("2020-01-02T03:04Z"), new Date("2020-01-02T03:04Z"));
}

describe("list_outputs", () => {
  test("gives what was made, newest first, wherever it was saved and from before records too", async () => {
    const { call, outputDir } = await sessionWith({}, SHARED);
    placeOld(outputDir);
    const fox = await call("generate_image", { prompt: "A red fox" });
    await call("text_to_speech", { input: "Hello there", save_as: "hello.wav" });
    await call("chat", { ...saying("A fox poem"), save_as: "poem.md" });
    expect((await call("list_outputs")).data).toMatchObject([
      { path: "poem.md", tool: "chat", prompt: "A fox poem" },
      { path: "hello.wav", tool: "text_to_speech", model: "tts", prompt: "Hello there" },
      { path: basename(fox.saved_path), model: "image", prompt: "A red fox", seed: fox.seed },
      { path: OLD, tool: "generate_image", time: "2020-01-02T03:04Z" },
    ]);
    const totals = [
      { kind: "image" },
      { kind: "image", since: "today" },
      { query: "FOX" },
      { query: "fox red" },
    ];
    expect(await Promise.all(totals.map(async (input) => (await call("list_outputs", input)).total))).toEqual(
      [2, 1, 2, 1],
    );
    expect((await call("show_file", { path: OLD })).ok).toBe(true);
  });

  test("reads a record of format 1", async () => {
    const { call, outputDir, localai } = await sessionWith({}, SHARED);
    const { saved_path } = await call("generate_image", { prompt: "p" });
    const [name] = readdirSync(join(outputDir, ".records"));
    const stored = `{"format":1,"path":${JSON.stringify(saved_path)},"tool":"generate_image","arguments":{"request":{"prompt":"Stored"}},"model":"m","seed":7,"made_at":"2027-01-02T10:00:00.000Z"}`;
    place(outputDir, { [`.records/${name}`]: stored, ".records/damaged.json": "{" });
    expect((await call("list_outputs")).data).toMatchObject([
      { prompt: "Stored", time: "2027-01-02T10:00Z" },
    ]);
    await call("regenerate", { path: saved_path });
    expect(localai.seen[1]?.json).toMatchObject({ prompt: "Stored", model: "m", seed: 7 });
  });
});

test("over HTTP the output folder is neither listed, globbed nor cleared until it is shared", async () => {
  const { call, outputDir } = await sessionWith({ "a.txt": "A" });
  const { saved_path } = await call("generate_image", { prompt: "p" });
  const calls = [
    ["list_outputs", {}],
    ["list_files", { path: "output" }],
    ["list_files", { path: outputDir, glob: "*.png" }],
    ["chat", { ...saying("?"), each: "output/*" }],
    ["delete_outputs", { older_than: "0m", confirm: true }],
    ["delete_outputs", { older_than: "0m" }],
  ] as const;
  for (const [tool, input] of calls)
    expect((await call(tool, input)).error, tool).toContain("LOCALAI_MCP_SHARE_OUTPUTS");
  expect((await call("list_files", { glob: "**" })).data).toMatchObject([{ path: "a.txt" }]);
  expect((await call("regenerate", { path: saved_path })).ok).toBe(true);
});

test("over stdio the one client's outputs are its own", async () => {
  const { call } = await sessionWith({}, { transport: "stdio" });
  await call("generate_image", { prompt: "p" });
  expect((await call("list_outputs")).total).toBe(1);
});

describe("regenerate", () => {
  test("changes only what it is told to, and leaves the earlier file", async () => {
    const { call, localai, bytes } = await sessionWith({ "in.png": png(8) });
    const first = await call("generate_image", {
      prompt: "A fox",
      size: "64x64",
      file: "in.png",
      save_as: "fox.png",
    });
    const second = await call("regenerate", { path: "fox.png", changes: '{"seed":-1}' });
    await call("regenerate", { path: second.uri, changes: { request: { prompt: "A wolf" } } });
    const [one, two, three] = localai.seen.map(({ json }) => json);
    expect(second.seed).not.toBe(first.seed);
    expect([two, three]).toEqual([
      { ...one, seed: second.seed },
      { ...one, seed: second.seed, prompt: "A wolf" },
    ]);
    expect([bytes("fox.png"), second.saved_path]).toEqual([PICTURE, expect.stringContaining("/output/")]);
  });

  test("makes one of several pictures again with its own seed", async () => {
    const { call, localai } = await sessionWith();
    const { more_files } = await call("generate_image", { prompt: "p", n: 2, seed: 5 });
    await call("regenerate", { path: more_files[0].saved_path });
    expect(localai.seen.map(({ json }) => json.seed)).toEqual([5, 6, 6]);
  });

  test("asks for consent without showing the recorded arguments, and forgets a file that was replaced", async () => {
    const { call } = await sessionWith({ "other.png": PICTURE });
    await call("generate_image", { prompt: "Private", save_as: "a.png" });
    const again = { path: "a.png", save_as: "a.png" };
    expect((await call("regenerate", again)).needs_confirmation).toEqual({
      tool: "regenerate",
      would: expect.any(String),
      arguments: again,
    });
    await call("show_file", { path: "other.png", save_as: "a.png", confirm: true });
    expect((await call("regenerate", { path: "a.png" })).error).toContain("no record");
  });

  test("takes a new text in place of a document", async () => {
    const { call, localai } = await sessionWith({ "a.txt": "Old" });
    const { saved_path } = await call("text_to_speech", { input_file: "a.txt" });
    await call("regenerate", { path: saved_path, changes: { text: "New" } });
    expect(localai.seen.map(({ json }) => json.input)).toEqual(["Old", "New"]);
  });

  test("keeps neither inline data nor consent, and says what it lacks", async () => {
    const { call, outputDir } = await sessionWith();
    placeOld(outputDir);
    const file = dataUri("image/png", png(64, true));
    const { saved_path } = await call("generate_image", { prompt: "p", file, confirm: true });
    const [name = ""] = readdirSync(join(outputDir, ".records"));
    expect(readFileSync(join(outputDir, ".records", name), "utf8")).not.toMatch(/base64|confirm/);
    expect((await call("regenerate", { path: saved_path })).error).toContain("file held inline data");
    expect((await call("regenerate", { path: saved_path, changes: { file } })).ok).toBe(true);
    expect((await call("regenerate", { path: OLD })).error).toContain("no record");
  });
});

describe("delete_outputs", () => {
  test("by age states what would go, and takes only what we made in the output folder", async () => {
    const { call, outputDir, root } = await sessionWith({}, SHARED);
    placeOld(outputDir);
    const recent = await call("generate_image", { prompt: "p" });
    await call("generate_image", { prompt: "p", save_as: "kept.png" });
    const { needs_confirmation } = await call("delete_outputs", { older_than: "30 days" });
    expect(needs_confirmation.would).toContain(`${PICTURE.length} bytes in all: ${OLD}`);
    expect(await call("delete_outputs", { older_than: "30d", confirm: true })).toMatchObject({ deleted: 1 });
    expect(existsSync(recent.saved_path)).toBe(true);

    expect(await call("delete_outputs", { older_than: "0m", confirm: true })).toMatchObject({ deleted: 1 });
    expect([join(root, "kept.png"), join(outputDir, "holiday.png")].map(existsSync)).toEqual([true, true]);
    expect(readdirSync(join(outputDir, ".records"))).toHaveLength(1);
  });

  test("by name takes all or nothing", async () => {
    const { call, outputDir } = await sessionWith({ "mine.png": PICTURE }, SHARED);
    placeOld(outputDir);
    for (const other of ["mine.png", "holiday.png", "../mine.png", OLD.toUpperCase()])
      expect((await call("delete_outputs", { paths: [OLD, other], confirm: true })).error).toContain(
        "not a generated file",
      );
    expect((await call("delete_outputs", { confirm: true })).error).toContain("Give older_than or paths");
    expect(await call("delete_outputs", { paths: OLD, confirm: true })).toMatchObject({
      deleted: 1,
      freed_bytes: PICTURE.length,
    });
  });
});

test("a moment is an age, a date or a day, and a number alone is refused", () => {
  const now = new Date(2027, 0, 10, 15, 30);
  const read = (text: string) => new Date(momentOf("since", text, now));
  expect(["90m", "3 hours ago", "Today", "yesterday", "2027-01-02", "2027-01-02T10:00Z"].map(read)).toEqual([
    new Date(2027, 0, 10, 14, 0),
    new Date(2027, 0, 10, 12, 30),
    new Date(2027, 0, 10),
    new Date(2027, 0, 9),
    new Date(2027, 0, 2),
    new Date(Date.UTC(2027, 0, 2, 10)),
  ]);
  for (const text of ["7", "2 months", "2027-13-45", "constructor"])
    expect(() => read(text), text).toThrow("since: give");
});
