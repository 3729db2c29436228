import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { png } from "./support/samples.js";
import { session, textOf } from "./support/session.js";

const HEX = "0123456789abcdef01234567";

/** Puts a file into the output folder as format 1 wrote it. */
async function withStored(name: string, content: (outputDir: string) => string) {
  const opened = await session();
  mkdirSync(join(opened.outputDir, "results"), { recursive: true });
  writeFileSync(join(opened.outputDir, `generate_image-${HEX}.png`), png());
  writeFileSync(join(opened.outputDir, "results", `${name}.json`), content(opened.outputDir));
  return opened;
}

test("a stored picture still comes with its result", async () => {
  const stored = (outputDir: string) => ({
    ok: true,
    status_code: 200,
    elapsed_ms: 61_000,
    size_bytes: png().length,
    mime_type: "image/png",
    saved_path: join(outputDir, `generate_image-${HEX}.png`),
    uri: `localai-mcp://output/generate_image-${HEX}.png`,
  });
  const { result, outputDir } = await withStored(`call-${HEX}`, (folder) => JSON.stringify(stored(folder)));
  const answer = await result("get_result", { id: `call-${HEX}` });
  expect(JSON.parse(textOf(answer))).toEqual({ ...stored(outputDir), result_id: `call-${HEX}` });
  expect(answer.content[1]).toMatchObject({ type: "image", data: png().toString("base64") });
});

test("a stored failure, whose advice is part of its error, opens whole", async () => {
  const stored = {
    ok: false,
    status_code: 500,
    elapsed_ms: 50_000,
    error: "LocalAI answered 500: no memory. Quote this to the user.",
  };
  const { call } = await withStored(`call-${HEX}`, () => JSON.stringify(stored));
  expect(await call("get_result", { id: `call-${HEX}` })).toEqual({ ...stored, result_id: `call-${HEX}` });
});

test("a stored long answer reads back as it was", async () => {
  const text = '{"ok":true,"status_code":200,"data":{"data":[{"embedding":[0.5,0.25]}]}}';
  const { call } = await withStored(`data-${HEX}`, () => text);
  expect(await call("get_result", { id: `data-${HEX}` })).toMatchObject({ ok: true, text });
  expect(await call("get_result", { result_id: `data-${HEX}` })).toMatchObject({ ok: true, text });
});
