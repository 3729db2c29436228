import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entryName } from "../features/retrieval/indexable.js";
import { collection, KB } from "./support/collection.js";
import { docx, paragraph, pdf } from "./support/documents.js";
import { png } from "./support/samples.js";
import { reply } from "./support/stand-in.js";
import { place } from "./support/user-files.js";

describe("a new file", () => {
  test.each([
    ["a.md", "text", "a.md"],
    ["a.csv", "\uFEFFtext\r\n", "a.csv.as.txt"],
    ["a.markdown", "text", "a.markdown.as.txt"],
    ["a.html", "<p>text</p>", "a.html.as.txt"],
    ["a.docx", docx(paragraph("text")), "a.docx.as.txt"],
    ["README", "text", "README.as.txt"],
    ["D.TXT", "text", "D.TXT.as.txt"],
    ["upload.txt", "text", "upload.txt"],
    ["a.pdf", "%PDF-1.4\ntext", "a.pdf"],
    ["A.PDF", "%PDF-1.4\ntext", "A.PDF.as.pdf"],
  ])("%s is indexed, and skipped the second time", async (file, content, name) => {
    const { upload, entries, searchable, localai, outputDir } = await collection();
    expect(await upload(file, await content)).toMatchObject({ ok: true, data: { filename: name } });
    expect(await upload(file, await content)).toMatchObject({ ok: true, unchanged: true });
    expect([entries(), searchable()]).toEqual([[name], ["text"]]);
    // The list of entries grows with the collection.
    expect(localai.requests()).not.toContain(`GET ${KB}/entries`);
    expect(readdirSync(outputDir).filter((name) => !name.startsWith("."))).toEqual([]);
  });

  test.each([
    ["a.png", png(), "is image/png"],
    ["wide.txt", Buffer.from("text", "utf16le"), "is UTF-16"],
  ])("%s is refused", async (file, content, cause) => {
    const { upload, localai } = await collection();
    expect((await upload(file, content, { name: "other" })).error).toContain(cause);
    expect(localai.seen).toEqual([]);
  });

  test("a scan is named as one, and leaves no entry", async () => {
    const { upload, entries, localai, add } = await collection();
    localai.routes[`POST ${KB}/upload`] = () => ({ key: add("scan.pdf", "%PDF-1.4\n \n ") });
    expect((await upload("scan.pdf", pdf(["", ""]))).error).toContain("probably a scan");
    expect(entries()).toEqual([]);
  });

  test("is kept apart by its path, and inline text by its content", async () => {
    const { call, upload, entries } = await collection();
    const paths = ["a/todo.md", "b/todo.md", "a_todo.md", "t.csv", "t.csv.txt"];
    await Promise.all(paths.map((path) => upload(path, path, { entry_name: path })));
    for (const file of ["data:text/plain,one", "data:text/plain,two"]) {
      await call("upload_to_collection", { name: "kb", file });
    }
    expect(entries()).toContain("a／todo.md");
    expect(entries()).toHaveLength(7);
  });

  test("different paths never share a name, and every name can be stored and indexed", () => {
    const parts = ["a", "/", "／", "_", '"', "\\", "\n", ".txt", ".TXT", ".md", ".as", "語".repeat(40)];
    const path = fc.string({ unit: fc.constantFrom(...parts), minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.uniqueArray(path, { minLength: 60, maxLength: 90 }), (paths) => {
        const names = paths.map((each) => entryName(each, false));
        expect(new Set(names).size).toBe(paths.length);
        expect(
          names.filter((name) => !/^[^/"\\\n]*\.(txt|md)$/.test(name) || Buffer.byteLength(name) > 255),
        ).toEqual([]);
      }),
    );
  });
});

describe("a name that is taken", () => {
  test("a changed file replaces itself unasked, by a private record", async () => {
    const { upload, searchable, outputDir } = await collection();
    await upload("n.txt", "old");
    expect((await upload("n.txt", "new")).note).toContain("replaced");
    expect(searchable()).toEqual(["new"]);
    expect(statSync(join(outputDir, ".collections")).mode & 0o077).toBe(0);
  });

  test("another file of that name asks", async () => {
    const { upload, searchable } = await collection();
    await upload("a/n.txt", "old");
    expect((await upload("b/n.txt", "new")).needs_confirmation.would).toContain('the entry "n.txt"');
    expect(searchable()).toEqual(["old"]);
  });

  test("others' entries are skipped if the same, and otherwise replaced with consent", async () => {
    const { upload, add, searchable } = await collection();
    add("n.txt", "same\r\n");
    expect(await upload("n.txt", "same\n")).toMatchObject({ unchanged: true });
    add("n.txt", "second");
    add("an.txt", "other");
    expect((await upload("n.txt", "new")).needs_confirmation.would).toContain('all 2 entries "n.txt"');
    expect(await upload("n.txt", "new", { confirm: true })).toMatchObject({ ok: true });
    expect(searchable()).toEqual(["new", "other"]);
  });

  test("an entry that someone has put in the place of ours asks", async () => {
    const { upload, add, localai } = await collection();
    const { data } = await upload("n.txt", "ours");
    localai.routes[`DELETE ${KB}/entry/delete`]({ json: { entry: data.key } });
    add("n.txt", "theirs");
    expect(await upload("n.txt", "ours")).toHaveProperty("needs_confirmation");
  });

  test("only the old version is left when the new one cannot be indexed", async () => {
    const { upload, add, entries, searchable, localai } = await collection();
    await upload("n.txt", "old");
    localai.routes[`POST ${KB}/upload`] = (request, response) => {
      add("n.txt", "");
      reply(500, { error: "no embeddings" })(request, response);
    };
    expect((await upload("n.txt", "new")).error).toContain("no embeddings");
    expect([entries(), searchable()]).toEqual([["n.txt"], ["old"]]);
  });

  test("an old version that stays is a failure, which a repeat mends", async () => {
    const { upload, localai, searchable } = await collection();
    const route = `DELETE ${KB}/entry/delete`;
    const working = localai.routes[route];
    await upload("n.txt", "old");
    localai.routes[route] = reply(500, { error: "locked" });
    expect((await upload("n.txt", "new")).error).toContain("older version is still searchable");
    localai.routes[route] = working;
    await upload("n.txt", "new");
    expect(searchable()).toEqual(["new"]);
  });
});

describe("after LocalAI restarts", () => {
  test("no series of edits loses a passage", async () => {
    const edit = fc.record({
      file: fc.constantFrom("a.md", "b.md", "c.md", "d.pdf"),
      lines: fc.integer({ min: 1, max: 4 }),
      restarts: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 8, maxLength: 12 }), async (edits) => {
        const { upload, add, restart, searchable } = await collection();
        const expected = new Map<string, string[]>();
        for (const [at, { file, lines, restarts }] of edits.entries()) {
          if (restarts && at > 2) restart();
          // Another client's entry is protected once an upload of ours has followed it.
          if (at === 2) expected.set(add("theirs.md", "theirs 1.\ntheirs 2."), ["theirs 1.", "theirs 2."]);
          expected.set(
            file,
            Array.from({ length: lines }, (_, line) => `edit ${at} line ${line}.`),
          );
          const header = file.endsWith(".pdf") ? "%PDF-1.4\n" : "";
          expect(await upload(file, header + expected.get(file).join("\n"))).toMatchObject({ ok: true });
          expect(searchable()).toEqual([...expected.values()].flat().sort());
        }
      }),
      { numRuns: 10 },
    );
  });

  test("a file whose passages another client's upload erased is indexed again", async () => {
    const { upload, add, restart, searchable } = await collection();
    await upload("n.txt", "old");
    await upload("n.txt", "new");
    restart();
    add("theirs.md", "theirs");
    expect(searchable()).toEqual(["theirs"]);
    expect(await upload("n.txt", "new")).not.toHaveProperty("unchanged");
    expect(searchable()).toEqual(["new", "theirs"]);
  });
});

describe("a missing collection", () => {
  test("is created once, however many files come together", async () => {
    const { upload, names, searchable } = await collection();
    names[0] = "recipes";
    await Promise.all(["a", "b", "c", "d"].map((name) => upload(`${name}.md`, name)));
    expect([names, searchable()]).toEqual([
      ["recipes", "kb"],
      ["a", "b", "c", "d"],
    ]);
  });

  test.each([
    ["Work Notes 2025", false],
    ["work-ntoes-2025", false],
    ["work-notes-2026", true],
  ])("%s beside work-notes-2025 is created: %s", async (name, isCreated) => {
    const { upload, names } = await collection();
    names.push("work-notes-2025");
    const { error } = await upload("a.md", "a", { name });
    expect([names.includes(name), error.includes("Closest: work-notes-2025")]).toEqual([
      isCreated,
      !isCreated,
    ]);
  });

  test("is not created against the deny list", async () => {
    const { upload, names } = await collection({ env: { LOCALAI_MCP_DENY_TOOLS: "create_collection" } });
    expect((await upload("a.md", "a", { name: "recipes" })).error).toContain("denied create_collection");
    expect(names).toEqual(["kb"]);
  });
});

test("a folder is indexed in one call, and a file keeps its entry when it then comes alone", async () => {
  const { call, root, entries, searchable } = await collection();
  place(root, {
    "notes/a.md": "A",
    "notes/sub/wifi.md": "Old",
    "notes/wide.txt": Buffer.from("text", "utf16le"),
  });
  const folder = { name: "kb", each: "notes" };
  expect(await call("upload_to_collection", folder)).toMatchObject({
    done: 2,
    failures: [{ file: "notes/wide.txt" }],
  });
  place(root, { "notes/sub/wifi.md": "New" });
  expect((await call("upload_to_collection", { name: "kb", file: "notes/sub/wifi.md" })).ok).toBe(true);
  expect([entries().sort(), searchable().sort()]).toEqual([
    ["a.md", "sub／wifi.md"],
    ["A", "New"],
  ]);
  expect(await call("upload_to_collection", folder)).toMatchObject({ done: 0, skipped: 2, failed: 1 });
});
