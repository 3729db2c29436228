import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isCollection, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { isObject } from "../runtime/core/json.js";
import { Problems } from "./problems.js";

export interface YamlFile<Data> {
  data: Data;
  /** `file:line` of the entry at a path, or of the nearest one that holds it. */
  place(...path: PropertyKey[]): string;
}

/** Reads a reviewed file, and stops with the line of anything that does not fit its shape. */
export function readYaml<Data>(root: string, name: string, shape: z.ZodType<Data>): YamlFile<Data> {
  const lineCounter = new LineCounter();
  const text = new TextDecoder().decode(readFileSync(join(root, name)));
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;

  const place = (...path: PropertyKey[]): string => {
    const holder = path.length > 1 ? document.getIn(path.slice(0, -1), true) : document.contents;
    const last = path.at(-1);
    const node = isMap(holder)
      ? holder.items.find(({ key }) => isScalar(key) && key.value === last)?.key
      : isCollection(holder) && holder.get(last, true);
    if (isNode(node) && node.range) return at(node.range[0]);
    return path.length > 1 ? place(...path.slice(0, -1)) : name;
  };

  const problems = new Problems();
  for (const { pos, message } of document.errors) problems.add(at(pos[0]), message);
  problems.throwIfAny();

  const { data, error } = shape.safeParse(document.toJS({ maxAliasCount: -1 }));
  for (const issue of error?.issues ?? []) {
    if (issue.code !== "unrecognized_keys")
      problems.add(place(...issue.path), `${String(issue.path.at(-1) ?? "file")}: ${issue.message}`);
    else
      for (const key of issue.keys)
        problems.unknown(
          place(...issue.path, key),
          "key",
          key,
          keysIn(z.toJSONSchema(shape, { io: "input", unrepresentable: "any" })),
        );
  }
  problems.throwIfAny();
  return { data: data as Data, place };
}

function keysIn(schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const own = isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : [];
  return [...own, ...Object.values(schema).flatMap(keysIn)];
}
