import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import {
  edited,
  looksMachineWritten,
  requireOnlyModel,
  settingsOf,
  textOf,
} from "../features/configs/yaml-text.js";
import { withValueAt } from "../runtime/core/json.js";

test.each([
  ["a comment on the line", "name: m\nsize: 1  # small\n", { size: 2 }, "name: m\nsize: 2  # small\n"],
  ["the same value in other words", "name: m\nsize: 0x10\n", { size: 16 }, "name: m\nsize: 0x10\n"],
  ["a new setting", "name: m\n\n# The end.\n", { size: 2 }, "name: m\nsize: 2\n\n# The end.\n"],
  ["beside a whole float", "t: 1.0\nu: 1e4\n", { size: 2 }, "t: 1.0\nu: 1e4\nsize: 2\n"],
  [
    "a list that is not indented",
    'a: [\r\n"x",\r\n"y"\r\n]\r\n',
    { b: 1 },
    'a: [\r\n"x",\r\n"y"\r\n]\r\nb: 1\r\n',
  ],
  ["quoted text that is not indented", 'a:\n  t: "x\ny: z"\nb: 1\n', { b: 2 }, 'a:\n  t: "x\ny: z"\nb: 2\n'],
  ["bare CR line ends", "# Mine.\rname: m\r", { a: 1 }, "# Mine.\rname: m\ra: 1\r"],
  ["no final line break", "name: m", { size: 2 }, "name: m\nsize: 2"],
  ["a BOM and CRLF", "\ufeffname: m\r\n", { "a.b": 2 }, "\ufeffname: m\r\na:\r\n  b: 2\r\n"],
  ["a section's own indent", "a:\n    b: 1\nc: 1\n", { "a.d": "x" }, 'a:\n    b: 1\n    d: "x"\nc: 1\n'],
  ["an empty section", "a:\nc: 1\n", { "a.b": 2 }, "a:\n  b: 2\nc: 1\n"],
  ["a flow section", "a: {b: 1}\n", { "a.c": [1] }, "a: {c: [ 1 ], b: 1}\n"],
  ["JSON", '{"name": "m", "size": 1}', { size: null }, '{"name": "m", }'],
  ["a list at the key's indent", "a:\n- x\n- y\n# Next.\nb: 1\n", { a: [] }, "a: []\n# Next.\nb: 1\n"],
  ["after a block of text", "a: |\n  text\n", { b: 1 }, "a: |\n  text\nb: 1\n"],
  ["a block of text with no line break", "a: |\n  text", { b: 1 }, "b: 1\na: |\n  text"],
  ["a block that keeps its blank lines", "a: |+\n  text\n\n", { b: 1 }, "b: 1\na: |+\n  text\n\n"],
  ["a section from an anchor", "x: &x {b: 1}\na: *x\n", { "a.c": 2 }, "x: &x {b: 1}\na:\n  b: 1\n  c: 2\n"],
  ["a second document", "---\nname: m\n---\nother: 1\n", { a: 1 }, "---\nname: m\na: 1\n---\nother: 1\n"],
  ["a removal", "name: m\npinned: true\nsize: 1\n", { pinned: null }, "name: m\nsize: 1\n"],
  ["a removal after a block of text", "a: |\n  text\npinned: true", { pinned: null }, "a: |\n  text\n"],
  ["a removal of the first line", "\ufeffpinned: true\nname: m\n", { pinned: null }, "\ufeffname: m\n"],
  ["a removal beside a comment", "name: m\npinned: true # Why.\n", { pinned: null }, "name: m\n # Why.\n"],
  ["a removal of what is not there", "name: m\n", { "a.b": null }, "name: m\n"],
  ["what Go takes for a line break", "name: m\n", { a: "x\u2028\x85" }, 'name: m\na: "x\\u2028\\u0085"\n'],
  ["a long integer", "name: m\n", { a: 1234567890123456789n }, "name: m\na: 1234567890123456789\n"],
])("editing: %s", (_, text, changes, wanted) => {
  expect(edited(text, changes)).toBe(wanted);
});

test.each([
  ["a: &x 1\nb: *x\n", /a cannot change without other settings.*anchor/],
  [
    "a: 1\ntoken: [hunter2\n",
    /^The config's file is not standard YAML at line \d \(\w+\)\. Nothing was changed\.$/,
  ],
])("%j is refused, with the cause", (text, cause) => {
  expect(() => edited(text, { a: 2 })).toThrow(cause);
});

test.each([
  ["-\n  name: m\n-\n  name: n\n", /list of models/],
  ['[{"name":"m"},{"name":"n"}]', /list of models/],
  ["\ufeff--- # Mine.\n- name: m\n", /list of models/],
  ["# Mine.\r- name: m\r", /list of models/],
  ["name: n\n", /holds "n" by now/],
])("%j is not the file of m alone", (text, cause) => {
  expect(() => requireOnlyModel(text, "m")).toThrow(cause);
});

test("only a file without comments, hand-made order or fragile text is left to LocalAI's writer", () => {
  expect(looksMachineWritten("backend: b\nname: m\n")).toBe(true);
  for (const text of ["name: m\nbackend: b\n", "name: m # Mine.\n", 'name: m\nstopwords: ["\\nUser:"]\n'])
    expect(looksMachineWritten(text), text).toBe(false);
});

const leaf = fc.oneof(
  fc.integer(),
  fc.boolean(),
  fc.string({ unit: fc.constantFrom(..."ab #:-\n\t\"'\\{[,é") }),
);
const value = fc.oneof(leaf, fc.array(leaf, { maxLength: 3 }));
const section = fc.dictionary(fc.constantFrom("x", "y"), value, { noNullPrototype: true });
const config = fc.record({ name: leaf, a: value, b: section, c: section }, { noNullPrototype: true });
const layout = fc.record({
  indent: fc.constantFrom(2, 4),
  indentSeq: fc.boolean(),
  collectionStyle: fc.constantFrom("any" as const, "flow" as const),
  crlf: fc.boolean(),
  bom: fc.boolean(),
});
const saved = fc.tuple(config, layout).map(([settings, { crlf, bom, ...style }]) => {
  // The library writes some unquoted text wrongly inside brackets.
  const quoting = style.collectionStyle === "flow" ? { defaultStringType: "QUOTE_DOUBLE" as const } : {};
  const text = `# First.\n${stringify(settings, { ...style, ...quoting })}# Last.\n`;
  return (bom ? "\ufeff" : "") + (crlf ? text.replaceAll("\n", "\r\n") : text);
});

test("any change to any layout gives that setting, keeps the others, and keeps the comments", () => {
  const path = fc.constantFrom("a", "new", "b.x", "b.z", "c.y", "d.e.f");
  fc.assert(
    fc.property(saved, path, value, (text, at, wanted) => {
      const result = edited(text, { [at]: wanted });
      expect(settingsOf(result)).toEqual(settingsOf(textOf(withValueAt(settingsOf(text), at, wanted))));
      expect(result).toMatch(/^\ufeff?# First\.\r?\n.*# Last\.\r?\n$/s);
    }),
    { seed: 11, numRuns: 500 },
  );
});

test("setting a flag and removing it again gives back every byte", () => {
  fc.assert(
    fc.property(saved, (text) => {
      expect(edited(edited(text, { pinned: true }), { pinned: null })).toBe(text);
    }),
    { seed: 11, numRuns: 300 },
  );
});
