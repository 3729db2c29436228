import { existsSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import SwaggerParser from "@apidevtools/swagger-parser";
import got from "got";
import { Document, isScalar, visit } from "yaml";
import { parseJson } from "../runtime/core/json.js";
import { compare } from "./compare.js";
import { mergeParts, PART_FILES, readParts, splitIntoParts } from "./parts.js";
import { SwaggerPart } from "./shapes.js";
import { withoutProse } from "./strip-prose.js";
import type { Swagger } from "./swagger.js";

const HEADER =
  " Interface facts from LocalAI's Swagger, written by `make swagger`. Mend faults in corrections.yaml.";

/** Rewrites the four parts from a Swagger file or URL, and returns what changed. */
export async function importSwagger(source: string, root: string): Promise<string[]> {
  const text = await readSource(source);
  const document = parseJson(text) as (Swagger & { swagger?: string }) | undefined;
  if (!document) throw new Error(`${source} is not JSON.`);
  if (document.swagger !== "2.0") throw new Error(`${source} is not a Swagger 2.0 document.`);
  await validate(text);

  const parts = splitIntoParts(withoutProse(document));
  for (const part of parts.values()) SwaggerPart.parse(part);
  const hadParts = PART_FILES.every((file) => existsSync(join(root, file)));
  const before: Swagger = hadParts ? readParts(root) : { paths: {}, definitions: {} };
  for (const [file, part] of parts) writeFileSync(join(root, file), toYaml(part));
  return compare(before, mergeParts([...parts.values()]));
}

/** Checks the document's form and references. Its other faults are for the corrections to mend. */
async function validate(text: string): Promise<void> {
  // LocalAI leaves some operations without a response, which Swagger forbids.
  const tolerant = (key: string, value: unknown): unknown =>
    key === "responses" && JSON.stringify(value) === "{}" ? { default: { description: "" } } : value;
  await SwaggerParser.validate(JSON.parse(text, tolerant), {
    validate: { spec: false },
    resolve: { external: false },
  });
}

async function readSource(source: string): Promise<string> {
  if (!/^https?:\/\//i.test(source)) return new TextDecoder().decode(await readFile(source));
  const response = await got(source, { throwHttpErrors: false });
  if (!response.ok)
    throw new Error(`${source} answered ${response.statusCode}. LocalAI's is at /swagger/doc.json.`);
  return response.body;
}

/** Puts each parameter and field on one line, so that a diff reads as a list of changes. */
function toYaml(part: Swagger): string {
  const document = new Document(part, { aliasDuplicateObjects: false });
  document.commentBefore = HEADER;
  visit(document, {
    Map(_key, node, ancestors): void {
      const keys = ancestors.flatMap((ancestor) =>
        "key" in ancestor && isScalar(ancestor.key) ? ancestor.key.value : [],
      );
      node.flow = keys.length >= (keys[3] === "responses" ? 5 : 4);
    },
    Seq(_key, node): void {
      node.flow = node.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0 });
}
