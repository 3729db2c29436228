import type { Operation } from "../runtime/core/operation.js";
import { definitionsUsedBy, type Swagger, type SwaggerSchema } from "./swagger.js";
import { camelCase, pascalCase, typeOf } from "./typescript.js";

const HEADER = "// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.\n";

export interface Described {
  operation: Operation;
  response: SwaggerSchema | undefined;
}

/** The files of generated/, by path. */
export function emit(described: Described[], definitions: Swagger["definitions"]): Map<string, string> {
  const sorted = described.toSorted((a, b) => (a.operation.name < b.operation.name ? -1 : 1));
  return new Map([
    ...sorted.map((one): [string, string] => [`operations/${one.operation.name}.ts`, operationModule(one)]),
    ["search-words.ts", searchWords(sorted)],
    ["types.ts", answerTypes(sorted, definitions)],
    ["catalog.ts", catalog(sorted.map(({ operation }) => operation.name))],
  ]);
}

function operationModule({ operation, response }: Described): string {
  const { name, description, inputSchema, advertisedSchema, words: _, ...facts } = operation;
  const types = [...definitionsUsedBy(response, {})].map(pascalCase).sort();
  return `${HEADER}
import { defineOperation } from "../../runtime/core/operation.js";
${types.length > 0 ? `import type { ${types.join(", ")} } from "../types.js";` : ""}

export type Request = ${typeOf(inputSchema, "request")};

export type Response = ${response ? typeOf(response, "answer") : "unknown"};

export const ${camelCase(name)} = defineOperation<Request, Response>(
${JSON.stringify({ name, description, ...facts, advertisedSchema, inputSchema })});
`;
}

function answerTypes(described: Described[], definitions: Swagger["definitions"]): string {
  const used = [
    ...definitionsUsedBy(
      described.map(({ response }) => response),
      definitions,
    ),
  ].sort();
  const types = used.map(
    (name) => `export type ${pascalCase(name)} = ${typeOf(definitions[name] ?? {}, "answer")};`,
  );
  return [HEADER, ...types].join("\n\n");
}

/** Apart from the modules, since only search reads them and start-up should not. */
function searchWords(described: Described[]): string {
  const lines = described.map(
    ({ operation: { name, words = [] } }) => `${name}: ${JSON.stringify(words.join("; "))},`,
  );
  return `${HEADER}\nexport const searchWords: Record<string, string> = {\n${lines.join("\n")}\n};\n`;
}

function catalog(names: string[]): string {
  return `${HEADER}
${names.map((name) => `import { ${camelCase(name)} } from "./operations/${name}.js";`).join("\n")}

export const operations = {
${names.map((name) => (name === camelCase(name) ? name : `${name}: ${camelCase(name)}`)).join(",\n")}
};
`;
}
