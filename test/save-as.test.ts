import { chmodSync, existsSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { tableOf } from "../features/files/tables.js";
import { hasFfmpeg } from "./support/ffmpeg.js";
import { wav } from "./support/samples.js";
import { scratchFolder } from "./support/session.js";
import { chatReply, PICTURE, place, saying, sessionWith } from "./support/user-files.js";

const visibleIn = (folder: string) => readdirSync(folder).filter((name) => !name.startsWith("."));

describe("save_as", () => {
  test("moves a picture to its path, and it still comes as a block and a resource", async () => {
    const { result, client, root, outputDir, bytes } = await sessionWith();
    const { content } = await result("generate_image", { prompt: "A logo", save_as: "assets/new/logo.png" });
    const outcome = JSON.parse(content[0].text);
    expect(outcome).toMatchObject({ ok: true, saved_path: join(root, "assets/new/logo.png"), width: 16 });
    expect(bytes("assets/new/logo.png")).toEqual(PICTURE);
    expect(visibleIn(outputDir)).toEqual([]);
    expect(content[1].data).toBe(PICTURE.toString("base64"));
    expect((await client.readResource({ uri: outcome.uri })).contents[0].blob).toBe(
      PICTURE.toString("base64"),
    );
  });

  test.each([
    ["a.JPG", "jpeg"],
    ['"my pictures\\a.webp"', "webp"],
  ])("%s picks the format %s", async (path, format) => {
    const { call } = await sessionWith();
    const { saved_path, mime_type } = await call("generate_image", { prompt: "p", save_as: path });
    expect(saved_path).toMatch(/\/(a\.JPG|my pictures\/a\.webp)$/);
    expect([mime_type, (await sharp(saved_path).metadata()).format]).toEqual([`image/${format}`, format]);
  });

  test("keeps the file even where the operator saves no media", async () => {
    const { call, bytes } = await sessionWith({}, { env: { LOCALAI_MCP_SAVE_BINARY: "false" } });
    await call("generate_image", { prompt: "p", save_as: "a.png" });
    await call("show_file", { path: "a.png" });
    expect(bytes("a.png")).toEqual(PICTURE);
  });

  test("numbers further pictures, and leaves a name that is taken", async () => {
    const { call, root, text } = await sessionWith({ "a-3.png": "mine" });
    const { more_files } = await call("generate_image", { prompt: "p", n: 3, save_as: "a.png" });
    expect(more_files.map(({ saved_path }) => saved_path)).toEqual([
      join(root, "a-2.png"),
      expect.stringContaining("/output/generate_image-"),
    ]);
    expect(text("a-3.png")).toBe("mine");
  });

  test.skipIf(!hasFfmpeg)("converts speech", async () => {
    const { call, bytes } = await sessionWith();
    expect(await call("text_to_speech", { input: "Hi", save_as: "a.flac" })).toMatchObject({
      mime_type: "audio/flac",
    });
    expect(bytes("a.flac").toString("latin1", 0, 4)).toBe("fLaC");
  });

  test("says that ffmpeg is missing before anything is spoken, and needs none for a WAV", async () => {
    const { call, localai } = await sessionWith({}, { env: { LOCALAI_MCP_FFMPEG: "/no/such/ffmpeg" } });
    expect((await call("text_to_speech", { input: "Hi", save_as: "a.mp3" })).error).toContain(
      "LOCALAI_MCP_FFMPEG",
    );
    expect(localai.seen).toEqual([]);
    expect((await call("text_to_speech", { input: "Hi", save_as: "a.wav" })).ok).toBe(true);
  });

  test("writes a transcript as subtitles, text or a table, whatever format was asked of LocalAI", async () => {
    const { call, text, localai } = await sessionWith({ "talk.wav": wav() });
    for (const save_as of ["a.srt", "a.vtt", "a.csv"])
      await call("transcribe_audio", { file: "talk.wav", save_as, response_format: "json" });
    await call("transcribe_audio", { file: "talk.wav", save_as: "a.txt" });
    expect(localai.seen[0]?.form?.get("response_format")).toBe("verbose_json");
    expect(text("a.srt")).toMatch(/^1\n00:00:00,000 --> 00:00:01,500\nHello\.\n\n2\n/);
    expect(text("a.vtt")).toMatch(/^WEBVTT\n\n.*00:00:01\.500 --> 00:00:03\.000/s);
    expect(text("a.txt")).toBe("Hello. =Bye.\n");
    expect(text("a.csv")).toMatch(/^\uFEFFid,start,end,text\r\n.*\r\n1,1.5,3,"'=Bye."\r\n$/);
  });

  test("only previews saved text", async () => {
    const { call, text } = await sessionWith();
    const essay = "A long sentence. ".repeat(3000);
    const outcome = await call("chat", { ...saying(essay), save_as: "essay.md" });
    expect(text("essay.md")).toBe(`${essay}\n`);
    expect(JSON.stringify(outcome).length).toBeLessThan(600);
  });

  test("takes a model's CSV out of its code fence, with no live formula", async () => {
    const { call, text } = await sessionWith();
    await call("chat", { ...saying("Here:\n```csv\nname,sum\nAda,=1+1\nBo,-5\n```"), save_as: "a.csv" });
    expect(text("a.csv")).toBe(`\uFEFFname,sum\r\nAda,"'=1+1"\r\nBo,-5\r\n`);
  });

  test("keeps a model's rows apart, or else keeps its reply", async () => {
    const { call, text } = await sessionWith();
    await call("chat", { ...saying("quote\nI came; I saw; I left\nTo be; or not; to be"), save_as: "a.csv" });
    await call("chat", { ...saying('```json\n{"a":1}\n\n{"a":2}\n```'), save_as: "a.jsonl" });
    expect([text("a.csv"), text("a.jsonl")]).toEqual([
      '\uFEFFquote\r\n"I came; I saw; I left"\r\n"To be; or not; to be"\r\n',
      '{"a":1}\n{"a":2}\n',
    ]);
    const broken = 'title,year\n"Heroes" live,1977\nLow,1977';
    expect(await call("chat", { ...saying(broken), save_as: "b.csv" })).toMatchObject({
      error: expect.stringContaining("not valid CSV, in row 2"),
      data: chatReply(broken),
    });
  });

  test("keeps a reply's tool calls in the result", async () => {
    const data = { choices: [{ message: { content: "Hi", tool_calls: [{ id: "1" }] } }] };
    const { call } = await sessionWith({}, {}, { "POST /v1/chat/completions": data });
    expect(await call("chat", { ...saying("?"), save_as: "a.md" })).toMatchObject({ text: "Hi", data });
  });

  test("refuses a bad path before LocalAI is asked, and makes nothing", async () => {
    const { call, localai, root } = await sessionWith({
      "file.txt": "x",
      "folder.png/a": "x",
      "run.sh": "x",
    });
    const outside = scratchFolder();
    symlinkSync(outside, join(root, "link"));
    symlinkSync(join(outside, "new.png"), join(root, "dangling.png"));
    symlinkSync(join(root, "run.sh"), join(root, "script.png"));
    const causes = {
      "a.sh": "must end in one of png",
      "a.srt": "must end in one of png",
      logo: "must end in one of png",
      ".hidden.png": "dotfile",
      ".git/a.png": "dotfile",
      "../a.png": "must stay under",
      [join(outside, "a.png")]: "must stay under",
      "link/new/a.png": "links too",
      "dangling.png": "links too",
      "script.png": "links too",
      "folder.png": "is a folder",
      "file.txt/a.png": "is a file, not a folder",
      "a\nb.png": "cannot be a file's name",
      [`${"a".repeat(300)}.png`]: "cannot be a file's name",
      "{name}.png": "needs each",
    };
    for (const [save_as, cause] of Object.entries(causes))
      expect(
        (await call("generate_image", { prompt: "p", save_as, confirm: true })).error,
        save_as,
      ).toContain(cause);
    expect([localai.seen, readdirSync(outside)]).toEqual([[], []]);
  });

  test("asks before it replaces a file, and keeps that file's mode", async () => {
    const { call, localai, root, bytes } = await sessionWith({ "a.png": "old" });
    chmodSync(join(root, "a.png"), 0o600);
    const asked = await call("generate_image", { prompt: "p", save_as: "a.png" });
    expect(asked.needs_confirmation.would).toContain(`replace ${join(root, "a.png")} (3 bytes`);
    expect(localai.seen).toEqual([]);
    await call("generate_image", { prompt: "p", save_as: "a.png", confirm: true });
    expect([bytes("a.png"), statSync(join(root, "a.png")).mode & 0o777]).toEqual([PICTURE, 0o600]);
  });

  test("asks about a download together with the file, since one confirm answers both", async () => {
    const { call } = await sessionWith({ "a.png": "old" });
    const { needs_confirmation } = await call("generate_image", {
      prompt: "p",
      model: "org/flux",
      save_as: "a.png",
    });
    expect(needs_confirmation.would).toMatch(/^replace .*, and let LocalAI's backend download "org\/flux"/);
  });

  test("spares a file that appeared during the generation, and keeps the picture too", async () => {
    const { call, localai, root, text } = await sessionWith();
    localai.routes["POST /v1/images/generations"] = () => {
      place(root, { "a.png": "mine" });
      return { data: [{ b64_json: PICTURE.toString("base64") }] };
    };
    const outcome = await call("generate_image", { prompt: "p", save_as: "a.png" });
    expect(outcome).toMatchObject({ ok: false, error: expect.stringContaining("in the meantime") });
    expect([text("a.png"), existsSync(outcome.saved_path)]).toEqual(["mine", true]);
  });

  test("on a read-only server writes new files in the output folder alone", async () => {
    const { call, root, outputDir } = await sessionWith({}, { env: { LOCALAI_MCP_READ_ONLY: "true" } });
    const paint = (save_as: string) => call("generate_image", { prompt: "p", save_as, confirm: true });
    expect((await paint("assets/a.png")).saved_path).toBe(join(outputDir, "assets/a.png"));
    expect((await paint("assets/a.png")).error).toContain("does not replace");
    expect((await paint(join(root, "a.png"))).error).toContain("LOCALAI_MCP_READ_ONLY");
  });
});

describe("input_file", () => {
  test.each([
    ["a.txt", "One.\nTwo."],
    ["a.TXT", "\uFEFFOne.\r\nTwo."],
  ])("%s takes the place of the text", async (name, content) => {
    const { call, localai } = await sessionWith({ [name]: content }, {}, { "POST /v1/completions": {} });
    await call("complete_text", { input_file: name });
    expect(localai.seen[0]?.json.prompt).toBe("One.\nTwo.");
  });

  test("is refused beside that text, in another encoding, and by a tool that takes none", async () => {
    const { call, localai } = await sessionWith({
      "a.txt": "One",
      "b.txt": Buffer.from("\uFEFFOne", "utf16le"),
    });
    expect((await call("text_to_speech", { input_file: "a.txt", input: "Two" })).error).toContain("only one");
    expect((await call("text_to_speech", { input_file: "b.txt" })).error).toMatch(/^input_file: .*UTF-16/);
    const { validation_errors } = await call("generate_image", { prompt: "p", input_file: "a.txt" });
    expect(validation_errors).toEqual([expect.stringContaining("input_file: unknown field")]);
    expect(localai.seen).toEqual([]);
  });

  test("frees hosts from insisting on the text", async () => {
    const { client } = await sessionWith();
    const { inputSchema } = (await client.listTools()).tools.find(({ name }) => name === "text_to_speech");
    expect([inputSchema.required, inputSchema.properties.request.required]).toEqual([undefined, undefined]);
  });
});

test("any cell comes back from our CSV as the same text, and never as a formula", async () => {
  const cell = fc.string({ unit: fc.constantFrom(..."=+-@\t\r\n \"';,a1é"), minLength: 1 });
  const property = fc.asyncProperty(fc.array(cell, { minLength: 1 }), async (texts) => {
    const pieces = [];
    for await (const piece of tableOf(() => texts.map((text) => ({ file: "f", text })), "csv"))
      pieces.push(piece);
    const rows = Papa.parse(Buffer.concat(pieces).toString(), { newline: "\r\n", delimiter: "," }).data.slice(
      1,
      -1,
    );
    expect(rows).toHaveLength(texts.length);
    for (const [at, [, written]] of rows.entries()) {
      expect([texts[at], `'${texts[at]}`]).toContain(written);
      if (Number.isNaN(Number(written))) expect(written).not.toMatch(/^\s*[=+\-@]/);
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 200 });
});
