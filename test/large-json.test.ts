import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../runtime/core/json.js";
import { JsonReader } from "../runtime/core/json-reader.js";
import { jsonPieces, leastLength } from "../runtime/core/json-writer.js";
import { Base64Filter, withInlineText } from "../runtime/files/inline-data.js";
import { firstPage, laterPages } from "../runtime/pipeline/pages.js";
import { maskInSlices } from "../runtime/pipeline/slices.js";
import { maskSecrets } from "../runtime/policy/masking.js";

const RUNS = { seed: 7, numRuns: 1000 };

function readInSlices(text: string, slice: number, step: number): unknown {
  const reader = new JsonReader(slice);
  for (let at = 0; at < text.length; at += step) reader.add(text.slice(at, at + step));
  return reader.end();
}

const sizes = [fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 })] as const;

test("JSON read in slices is what it is when read whole", () => {
  const check = (value, indent, slice, step) => {
    const text = JSON.stringify(value, null, indent);
    expect(JSON.stringify(readInSlices(text, slice, step))).toBe(JSON.stringify(parseJson(text)));
  };
  fc.assert(fc.property(fc.jsonValue({ depthSize: "medium" }), fc.nat(2), ...sizes, check), RUNS);
});

test("so is damaged JSON, with repeated keys, __proto__ and long integers", () => {
  const whole = String.raw`{"a":[1,{"2":[3,"\",]"],"1":[4,5]},[ ],[6]],"__proto__":{"b":1,"c":[2,3]},"a":{"s":1234567890123456789,"t":{}},"z":0}`;
  const check = (at, dropped, put, slice, step) => {
    const text = whole.slice(0, at) + put + whole.slice(at + dropped);
    expect(JSON.stringify(readInSlices(text, slice, step))).toBe(JSON.stringify(parseJson(text)));
  };
  const marks = fc.constantFrom("", ...',:"[]{}1 ');
  fc.assert(fc.property(fc.nat(whole.length), fc.nat(2), marks, ...sizes, check), { ...RUNS, numRuns: 5000 });
});

test("JSON written in pieces is what JSON.stringify gives", () => {
  const check = (value, characters) => {
    const holder = { gone: undefined, value, list: [undefined, true, 12] };
    expect(Buffer.concat([...jsonPieces(holder, characters)]).toString()).toBe(JSON.stringify(holder));
    expect(leastLength(holder, Number.POSITIVE_INFINITY)).toBeLessThanOrEqual(JSON.stringify(holder).length);
  };
  fc.assert(fc.property(fc.jsonValue({ stringUnit: "binary" }), sizes[0], check), RUNS);
});

test("text whose base64 went to disk comes back as it was", async () => {
  const run = fc.tuple(fc.constantFrom("QUJD", "z9+/", "1"), fc.integer({ min: 140_000, max: 140_004 }));
  const piece = fc.oneof(
    run.map(([letters, length]) => "".padEnd(length, letters)),
    fc.constantFrom("data:a/b;base64,", "base64:", "=", "\n", "\u0001", '"', "é", "$&"),
  );
  let moved = 0;
  const check = async (pieces, step) => {
    const value = { [pieces[0]]: [pieces.join("")], inner: JSON.stringify(pieces) };
    const text = JSON.stringify(value);
    const files = [];
    const filter = new Base64Filter((file) => files.push(file));
    let passed = "";
    for (let at = 0; at < text.length; at += step) passed += await filter.pass(text.slice(at, at + step));
    const restored = await withInlineText(JSON.parse(passed + filter.end()));
    moved += files.length;
    await Promise.all(files.map((file) => file.release()));
    expect(JSON.stringify(restored) === text).toBe(true);
  };
  const pieces = fc.array(piece, { minLength: 1, maxLength: 5 });
  await fc.assert(fc.asyncProperty(pieces, fc.integer({ min: 20_000, max: 65_536 }), check), {
    seed: 7,
    numRuns: 40,
  });
  expect(moved).toBeGreaterThan(40);
});

test("pages fit, and hold every character and every item once", () => {
  const text = fc
    .tuple(fc.constantFrom("¤", '¤"', "👋¤\n"), fc.nat(900))
    .map(([unit, count]) => unit.repeat(count));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      text,
      fc.constant(true),
      fc.array(tie("value"), { maxLength: 6 }),
      fc.dictionary(fc.stringMatching(/^[a-c0-2]{1,3}$/), tie("value"), { maxKeys: 5 }),
    ),
  }));
  const count = (json: string) => ["¤", "👋", "true"].map((mark) => json.split(mark).length);
  const check = (data) => {
    const [first, parts] = firstPage({ data }, 1000);
    const pages = [first, ...laterPages(parts, 1000)].map((page) => JSON.stringify(page));
    expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(1050);
    expect(count(pages.join(""))).toEqual(count(JSON.stringify(data)));
  };
  fc.assert(fc.property(value, check), { seed: 7, numRuns: 300 });
});

test("masking in slices gives what masking at once does", async () => {
  const key = fc.constantFrom(
    "data",
    "env",
    "headers",
    "api_keys",
    "options",
    "choices",
    "prompt",
    "body",
    "value",
  );
  const row = fc.dictionary(
    key,
    fc.constantFrom("Zx81kQp0Lm4Rt7Yw2Bn5", "token=abc12345", 7, ["--api-key", "a1b2c3d4"]),
  );
  const rows = fc.array(row, { minLength: 1, maxLength: 4 }).map((few) =>
    Array.from({ length: 40 }, (_, index) => ({
      ...few[index % few.length],
      index,
      words: "a ".repeat(500),
    })),
  );
  const beside = fc.constantFrom(
    {},
    { name: "api_key" },
    { summary: "a", backend: "b" },
    { Zx81kQp0Lm4Rt7Yw2Bn5: 1 },
  );
  const holding = (inner) =>
    fc.tuple(beside, fc.dictionary(key, inner, { maxKeys: 2 })).map(([a, b]) => ({ ...a, ...b }));
  const check = async (value) => {
    const before = JSON.stringify(value);
    expect(
      JSON.stringify(await maskInSlices(value, maskSecrets)) === JSON.stringify(maskSecrets(value)),
    ).toBe(true);
    expect(JSON.stringify(value) === before).toBe(true);
  };
  await fc.assert(fc.asyncProperty(holding(fc.oneof(rows, holding(rows))), check), { seed: 7, numRuns: 150 });
});
