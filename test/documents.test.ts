import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textOf } from "../features/documents/read.js";
import { Media } from "../runtime/core/media.js";
import { docx, NUMBERED, paragraph, pdf } from "./support/documents.js";
import { type Options, session } from "./support/session.js";
import { type Routes, reply } from "./support/stand-in.js";

const CHAT = "POST /v1/chat/completions";
const MIB = 2 ** 20;

async function attaching(routes: Routes = {}, options: Options = {}) {
  const { call, localai, root } = await session({ [CHAT]: {}, "POST /v1/responses": {}, ...routes }, options);
  const attach = (name: string, content: string | Buffer) => {
    writeFileSync(join(root, name), content);
    return call("chat", {
      request: { model: "m", messages: [{ role: "user", content: "Read" }] },
      attachments: [name],
    });
  };
  const sentText = () => localai.seen.at(-1).json.messages[0].content[1].text.replace(/^\n\n.*\n/, "");
  return { call, localai, attach, sentText };
}

describe("a document is read as text", () => {
  const row = (...cells: string[]) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
  const field = "/Annots[<</Subtype/Widget/FT/Tx/T(who)/V(Ann)/Rect[0 0 9 9]>>]";

  test.each([
    ["a.pdf", pdf(["One", "", "Three"]), "One\n\n[Page 2 is blank or a scan.]\n\nThree"],
    ["FORM.PDF", pdf(["Name"], { more: field }), "Name\nwho: Ann"],
    [
      "cv.docx",
      docx(paragraph("Work"), undefined, paragraph("Ada &amp; Bo") + paragraph("0123")),
      "Ada & Bo 0123\n\nWork",
    ],
    ["list.docx", docx(paragraph("Mix", NUMBERED) + paragraph("Bake", NUMBERED)), " 1. Mix\n 2. Bake"],
    [
      "T.DOCX",
      docx(`<w:tbl>${row("a", "b", "c")}${row("1", "", "3")}</w:tbl>`),
      "| a | b | c |\n| 1 | | 3 |",
    ],
    [
      "A.HTM",
      "\uFEFF<h2>Café</h2>\r\n<script>x</script><p>10<sup>3</sup> &amp; <a href=u>on</a>",
      "## Café\n\n10^3 & on",
    ],
    [
      "spans.html",
      "<table><tr><td rowspan=2>a<td colspan=2>b</td><form><td>c</td></form></tr><tr><td>d|e<td><td><p>f<p>g</table>",
      "| a | b | | c |\n| a | d\\|e | | f g |",
    ],
    ["A.CSV", "\uFEFFa;b\r\n1;2\r\n", "a;b\n1;2\n"],
    ["export.xls", "a\tb\r1\t2", "a\tb\n1\t2"],
  ])("%s", async (name, content, text) => {
    const { attach, sentText } = await attaching();
    expect(await attach(name, await content)).toMatchObject({ ok: true });
    expect(sentText()).toBe(text);
  });

  test("by the bundle, and for the Responses route", async () => {
    const { call, localai } = await attaching({}, { transport: "stdio" });
    const content = [{ type: "input_file", file_data: `data:;base64,${pdf(["Inline"]).toString("base64")}` }];
    await call("create_response", { request: { model: "m", input: [{ role: "user", content }] } });
    expect(localai.seen[0].json.input[0].content).toEqual([
      { type: "input_text", text: "\n\nupload.pdf:\nInline" },
    ]);
  });

  test("wherever a chunk ends within a character or a line end", async () => {
    const tail = fc.string({ unit: fc.constantFrom("\r", "\n", "é", "😀", "a"), maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(fc.nat(8), tail, async (back, end) => {
        const text = "x".repeat(192 * 1024 - back) + end;
        const read = await textOf(Media.of("a", "text/plain", Buffer.from(text)), new AbortController());
        expect(read === text.replaceAll(/\r\n?/g, "\n")).toBe(true);
      }),
    );
  });
});

describe("a document is refused, with the cause", () => {
  const key = `<${"ab".repeat(32)}>`;
  const encrypted = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`;
  const japanese =
    "/Subtype/Type0/BaseFont/J/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Subtype/CIDFontType0/BaseFont/J/FontDescriptor<</FontName/J>>>>]";

  test.each([
    ["bom.txt", "UTF-16", () => Buffer.from("\uFEFFcafé", "utf16le")],
    ["bare.txt", "UTF-16", () => Buffer.from("two words", "utf16le")],
    ["big-endian.html", "UTF-16", () => Buffer.from("<p>words", "utf16le").swap16()],
    ["latin.csv", "Windows-1252", () => Buffer.from("café", "latin1")],
    ["blank.md", "holds no text", () => "\uFEFF\r\n"],
    ["old.doc", "old Office file", () => Buffer.from("d0cf11e0a1b11ae1".padEnd(1024, "0"), "hex")],
    ["a.xlsx", "a spreadsheet", () => docx("", "spreadsheetml.sheet")],
    ["a.rtf", "format that is not read", () => "{\\rtf1 caf\\'e9}"],
    ["a.dat", "not a PDF, DOCX", () => Buffer.from([1, 0, 0, 0, 2])],
    ["scan.pdf", "probably a scan", () => pdf([""])],
    ["locked.pdf", "encrypted", () => pdf(["Secret"], { trailer: encrypted })],
    ["japanese.pdf", "font encoding", () => pdf(["ab"], { font: japanese })],
    ["cut.pdf", "damaged", () => "%PDF-1.7 text"],
    ["pages.pdf", "limit of 3000", () => pdf(Array(3001).fill("x"))],
    ["bomb.pdf", "120 MiB", () => pdf([" ".repeat(80 * MIB)])],
    ["bomb.docx", "120 MiB", () => docx(" ".repeat(80 * MIB))],
    ["huge.txt", "limit of 16 MiB", () => Buffer.alloc(17 * MIB, "a")],
  ])("%s: %s", async (name, cause, make) => {
    const { attach, localai } = await attaching();
    expect((await attach(name, await make())).error).toMatch(new RegExp(`^attachments: ${name} .*${cause}`));
    expect(localai.seen).toEqual([]);
  });
});

test("a cancelled read ends at once, in line or under way, and the next one works", async () => {
  const read = (caller: AbortController) =>
    textOf(Media.of("a.pdf", "application/pdf", pdf(["One"])), caller);
  const caller = new AbortController();
  const cancelled = Promise.allSettled([read(caller), read(caller)]);
  const later = read(new AbortController());
  await new Promise(setImmediate);
  caller.abort("stop");
  expect(await cancelled).toMatchObject([{ reason: "stop" }, { reason: "stop" }]);
  expect(await later).toBe("One");
});

describe("attachments and the model's context", () => {
  const words = (count: number) => "word ".repeat(count);
  const configured = (config: object): Routes => ({
    "GET /api/models/config-json/m": { context_size: 2000, ...config },
    "POST /v1/tokenize": ({ json }) => ({ tokens: json.content.split(" ").map(() => 1) }),
  });
  const shown = { model_info: { "general.architecture": "llama-cpp", "general.context_length": 2000 } };

  test.each([
    ["by the tokenizer", configured({}), /about (79|80)\d{3} tokens/],
    [
      "by an estimate, for a key that reads no configs",
      { "POST /api/show": shown },
      /at least 6\d{4} tokens/,
    ],
  ])("what cannot fit is refused %s", async (_, routes, size) => {
    const { attach, localai } = await attaching(routes);
    const { error, next } = await attach("a.log", words(80_000));
    expect(error).toContain("the context of m holds 2000");
    expect(error).toMatch(size);
    expect(next).toContain("ask_document");
    expect(localai.requests()).not.toContain(CHAT);
  });

  test("what only looks too long is sent", async () => {
    const { attach } = await attaching(configured({}));
    const outcome = await attach("a.log", "1234567890 ".repeat(1900));
    expect([outcome.ok, outcome.note]).toEqual([true, undefined]);
  });

  test.each([{ backend: "cloud-proxy" }, { backend: "vllm" }, { router: { candidates: [{}] } }])(
    "with %j the size is not known, and the result says so",
    async (config) => {
      const { attach } = await attaching(configured(config));
      expect(await attach("a.log", words(20_000))).toMatchObject({
        ok: true,
        note: expect.stringContaining("not known"),
      });
    },
  );

  test("LocalAI's own refusal points to ask_document too", async () => {
    const { attach } = await attaching({
      [CHAT]: reply(500, { error: "request exceeds the available context size" }),
    });
    expect((await attach("a.log", "short")).next).toContain("ask_document");
  });

  test("a chat without attachments is not measured", async () => {
    const { call, localai } = await attaching();
    await call("chat", { request: { model: "m", messages: [{ role: "user", content: words(20_000) }] } });
    expect(localai.requests()).toEqual([CHAT]);
  });
});
