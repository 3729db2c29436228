import { readFileSync, symlinkSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ffmpeg, hasFfmpeg } from "./support/ffmpeg.js";
import { dataUri, png, wav } from "./support/samples.js";
import { scratchFolder } from "./support/session.js";
import { PICTURE, place, saying, sessionWith } from "./support/user-files.js";

describe("a file that is named loosely", () => {
  const FILES = {
    "Photos/IMG 1.txt": "one",
    "Ada’s notes – May.txt": "two",
    "Shot at 9.41\u202FAM.txt": "three",
    "deep/down/only.txt": "four",
    "café.txt": "five",
    "a/twin.txt": "",
    "b/twin.txt": "",
    "report-final.txt": "",
  };

  test.each([
    ["photos/img 1.TXT", "one"],
    ["Photos/IMG%201.txt", "one"],
    ["Photоs/IMG 1.txt", "one"],
    ["Ada's notes - May.txt", "two"],
    ["Shot at 9.41 AM.txt", "three"],
    ["only.txt", "four"],
    ["Documents/only.txt", "four"],
    ["cafe.txt", "five"],
  ])("%s is found, and the result says which file it took", async (path, text) => {
    const { call } = await sessionWith(FILES);
    expect(await call("show_file", { path })).toMatchObject({
      text,
      note: expect.stringContaining("was taken to mean"),
    });
  });

  test.each([
    '"Photos/IMG 1.txt"',
    "“Photos/IMG 1.txt”",
    "Photos\\IMG 1.txt",
    "Photos/IMG\\ 1.txt",
    " ./Photos/IMG 1.txt\n",
  ])("%j is the file itself", async (path) => {
    const { call } = await sessionWith(FILES);
    const { text, note } = await call("show_file", { path });
    expect([text, note]).toEqual(["one", undefined]);
  });

  test.each([
    ["twin.txt", /Closest: (a\/twin.txt, b\/twin.txt|b\/twin.txt, a\/twin.txt)\./],
    ["Photos/only.txt", /Closest: deep\/down\/only.txt\./],
    ["report.txt", /Closest: report-final.txt\./],
    ["report_finl.txt", /Closest: report-final.txt\./],
    ["report-final.pdf", /Closest: report-final.txt\./],
    ["/home/someone/only.txt", /Closest: deep\/down\/only.txt\./],
    ["Photos", /"Photos" is a folder that holds 1: IMG 1.txt\./],
  ])("%s is not guessed at", async (path, error) => {
    const { call } = await sessionWith(FILES);
    expect((await call("show_file", { path })).error).toMatch(error);
  });

  test("never leads to a dotfile, out of the root, or to another client's output", async () => {
    const { call, root } = await sessionWith({ ".private/key.txt": "secret" });
    const outside = scratchFolder();
    place(outside, { "far.txt": "secret" });
    symlinkSync(outside, join(root, "link"));
    const name = basename((await call("generate_image", { prompt: "p" })).saved_path);
    const guesses = [
      "key.txt",
      "FAR.txt",
      "LINK/far.txt",
      "output",
      `${name.slice(0, -6)}.png`,
      name.toUpperCase(),
    ];
    for (const path of guesses) {
      const outcome = await call("show_file", { path });
      expect([outcome.ok, JSON.stringify(outcome).includes(name)], path).toEqual([false, false]);
    }
  });
});

describe("a file's kind", () => {
  const partOf = async (attachment: string, files = {}) => {
    const { call, localai } = await sessionWith(files, {}, { "POST /v1/chat/completions": {} });
    const outcome = await call("chat", { ...saying("?"), attachments: [attachment] });
    return outcome.error ?? localai.seen[0]?.json.messages[0].content[1].type;
  };

  test.each(["BMI,age\n22,40", "GIF89a is a format", "ID3 tags", "MZ,DE", "BZh", "fLaC", "%!"])(
    "of text that starts with %j is text, with any name",
    async (content) => {
      for (const name of ["table", "table.data", "a.ts"])
        expect(await partOf(name, { [name]: content })).toBe("text");
    },
  );

  test("of UTF-16 subtitles is not audio", async () => {
    const content = Buffer.from("\uFEFF1\n00:00:01,000 --> 00:00:02,000\nHi\n", "utf16le");
    expect(await partOf("a.srt", { "a.srt": content })).toContain("UTF-16");
  });

  test.skipIf(!hasFfmpeg)("of a WebM or MP4 goes by its tracks", async () => {
    const sound = ["-f", "lavfi", "-i", "sine=d=0.3"];
    const voice = ffmpeg(...sound, "-f", "webm", "-live", "1", "-");
    const memo = ffmpeg(...sound, "-movflags", "frag_keyframe+empty_moov", "-f", "mp4", "-");
    const film = ffmpeg(...sound, "-f", "lavfi", "-i", "testsrc=d=0.3:s=32x32", "-f", "webm", "-");
    expect(await partOf("a.webm", { "a.webm": voice })).toBe("audio_url");
    expect(await partOf(dataUri("audio/webm", voice))).toBe("audio_url");
    expect(await partOf("a.mp4", { "a.mp4": memo })).toBe("audio_url");
    expect(await partOf("a.webm", { "a.webm": film })).toBe("video_url");
  });
});

describe("list_files", () => {
  const FILES = {
    "b10.png": png(20),
    "b2.wav": wav(1.5),
    "notes/a.md": "Hi",
    "notes/deep/B.MD": "Ho",
    ".env": "x",
  };

  test("gives folders first, and each file's kind, size and extent", async () => {
    const { call } = await sessionWith(FILES);
    const modified = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
    expect((await call("list_files")).data).toEqual([
      { path: "notes", kind: "folder" },
      { path: "b2.wav", kind: "audio", size_bytes: wav(1.5).length, modified, seconds: 1.5 },
      { path: "b10.png", kind: "image", size_bytes: png(20).length, modified, width: 20, height: 20 },
    ]);
  });

  test("takes a glob in either argument, and pages", async () => {
    const { call, root } = await sessionWith(FILES);
    utimesSync(join(root, "notes/a.md"), 1, 1);
    const paths = async (input) => (await call("list_files", input)).data.map(({ path }) => path);
    expect(await paths({ glob: "**/*.md" })).toEqual(["notes/a.md", "notes/deep/B.MD"]);
    expect(await paths({ glob: "**/*.md", newest: true })).toEqual(["notes/deep/B.MD", "notes/a.md"]);
    expect(await paths({ path: "notes/*.md" })).toEqual(["notes/a.md"]);
    expect(await paths({ path: "Notes", glob: "*/*" })).toEqual(["notes/deep/B.MD"]);
    expect(await call("list_files", { limit: 2 })).toMatchObject({ total: 3, next_offset: 2 });
    expect(await paths({ offset: 2 })).toEqual(["b10.png"]);
  });
});

describe("show_file", () => {
  test("gives a picture as a block, and converts it without touching the original", async () => {
    const { result, call, bytes } = await sessionWith({ "a.png": PICTURE });
    expect((await result("show_file", { path: "a.png" })).content[1].data).toBe(PICTURE.toString("base64"));
    expect(await call("show_file", { path: "a.png", save_as: "b.jpg" })).toMatchObject({
      mime_type: "image/jpeg",
    });
    expect((await call("show_file", { path: "a.png", save_as: "b.mp3" })).error).toContain(
      "cannot become .mp3",
    );
    expect(bytes("a.png")).toEqual(PICTURE);
  });

  test("copies an output or a document byte for byte, and turns a page into text", async () => {
    const files = { "a.csv": "\uFEFFa;=1\r\n", "a.html": "<html><body><p>Hello</p></body></html>" };
    const { call, bytes, text } = await sessionWith(files);
    const { uri, saved_path } = await call("generate_image", { prompt: "p" });
    await call("show_file", { path: uri, save_as: "logo.png" });
    await call("show_file", { path: "a.csv", save_as: "b.csv" });
    await call("show_file", { path: "a.html", save_as: "a.txt" });
    expect([bytes("logo.png"), text("b.csv"), text("a.txt")]).toEqual([PICTURE, files["a.csv"], "Hello\n"]);
    expect((await call("show_file", { path: saved_path })).ok).toBe(true);
  });

  test.skipIf(!hasFfmpeg)("takes a still or the sound from a video", async () => {
    const sources = ["-f", "lavfi", "-i", "sine=d=1", "-f", "lavfi", "-i", "testsrc=d=1:s=48x32"];
    const { call } = await sessionWith({ "a.webm": ffmpeg(...sources, "-f", "webm", "-") });
    expect(await call("show_file", { path: "a.webm", save_as: "a.jpg" })).toMatchObject({
      width: 48,
      mime_type: "image/jpeg",
    });
    const frames = [
      await call("show_file", { path: "a.webm", at: 0 }),
      await call("show_file", { path: "a.webm", at: 0.6 }),
    ];
    expect(readFileSync(frames[0].saved_path)).not.toEqual(readFileSync(frames[1].saved_path));
    expect((await call("show_file", { path: "a.webm", at: 5 })).error).toBe("a.webm ends before that time.");
    expect(await call("show_file", { path: "a.webm", save_as: "a.mp3" })).toEqual(
      expect.not.objectContaining({ width: 48 }),
    );
  });

  test("saves the caller's own text as it was typed", async () => {
    const { call, text } = await sessionWith();
    await call("show_file", { path: "data:,Eggs, 100% rye #2\nCafé", save_as: "list.md" });
    expect(text("list.md")).toBe("Eggs, 100% rye #2\nCafé\n");
  });

  test("masks secrets in text, and no resource gives that text unmasked", async () => {
    const { call, client, root } = await sessionWith({ "a.yaml": "api_key: sk-abcdef0123456789abcdef\n" });
    expect((await call("show_file", { path: "a.yaml" })).text).not.toContain("abcdef0123456789");
    await expect(client.readResource({ uri: `file://${root}/a.yaml` })).rejects.toThrow();
    await call("show_file", { path: "a.yaml", save_as: "output/a.txt" });
    await expect(client.readResource({ uri: "localai-mcp://output/a.txt" })).rejects.toThrow();
  });

  test("when denied, closes the resource too", async () => {
    const { client, root } = await sessionWith(
      { "a.png": PICTURE },
      { env: { LOCALAI_MCP_DENY_TOOLS: "show_file" } },
    );
    await expect(client.readResource({ uri: `file://${root}/a.png` })).rejects.toThrow();
  });
});
