import { join, relative } from "node:path";
import {
  type ImportDeclarationStructure,
  type OptionalKind,
  Project,
  type StatementStructures,
  StructureKind,
  VariableDeclarationKind,
  type VariableStatementStructure,
} from "ts-morph";
import { packagePath } from "../runtime/core/package.js";
import { answerType } from "./answer-types.js";
import type { Facts } from "./describe.js";
import { camelCase, pascalCase } from "./names.js";
import { definitionsUsedBy, type Swagger, type SwaggerSchema } from "./swagger.js";
import { validatorSource } from "./validator.js";

const HEADER = "// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.\n";

export interface Described {
  facts: Facts;
  response: SwaggerSchema | undefined;
}

/** The text of each file of generated/, by path. Throws if any of them does not type-check. */
export function emit(
  described: Described[],
  definitions: Swagger["definitions"],
  phrases: Record<string, string>,
): Map<string, string> {
  const sorted = described.toSorted((a, b) => (a.facts.name < b.facts.name ? -1 : 1));
  const modules = new Map<string, StatementStructures[]>([
    ...sorted.map((one) => [`operations/${one.facts.name}.ts`, operationModule(one)] as const),
    ["types.ts", answerTypes(sorted, definitions)],
    ["catalog.ts", catalog(sorted.map(({ facts }) => facts.name))],
    // Apart from the modules, since only search reads them and start-up should not.
    ["search-phrases.ts", [constant("searchPhrases", "Record<string, string>", JSON.stringify(phrases))]],
  ]);

  // The files exist only in memory, but at their real paths, so that their imports resolve.
  const project = new Project({
    tsConfigFilePath: packagePath("tsconfig.json"),
    skipAddingFilesFromTsConfig: true,
    compilerOptions: { types: [] },
  });
  const folder = packagePath("generated");
  const files = [...modules].map(([path, statements]) =>
    project.createSourceFile(
      join(folder, path),
      { statements: [HEADER, ...statements] },
      { overwrite: true },
    ),
  );
  const errors = project.getPreEmitDiagnostics();
  if (errors.length > 0) {
    throw new Error(
      `The generated code does not type-check:\n${project.formatDiagnosticsWithColorAndContext(errors)}`,
    );
  }
  return new Map(files.map((file) => [relative(folder, file.getFilePath()), file.getFullText()]));
}

function operationModule({ facts, response = {} }: Described): StatementStructures[] {
  const { name, description, inputSchema, advertisedSchema, ...rest } = facts;
  const fields = JSON.stringify({ name, description, ...rest, advertisedSchema, inputSchema }).slice(1, -1);
  const types = [...definitionsUsedBy(response, {})].map(pascalCase).sort();
  return [
    importing({ namespaceImport: "z", moduleSpecifier: "zod" }),
    importing({
      isTypeOnly: true,
      namedImports: ["Operation"],
      moduleSpecifier: "../../runtime/core/operation.js",
    }),
    ...(types.length > 0
      ? [importing({ isTypeOnly: true, namedImports: types, moduleSpecifier: "../types.js" })]
      : []),
    { ...constant("validator", undefined, `() => ${validatorSource(inputSchema)}`), isExported: false },
    typeAlias("Request", "z.infer<ReturnType<typeof validator>>"),
    typeAlias("Response", answerType(response)),
    constant(camelCase(name), `Operation<Request, Response, "${facts.effect}">`, `{${fields}, validator}`),
  ];
}

function answerTypes(described: Described[], definitions: Swagger["definitions"]): StatementStructures[] {
  const responses = described.map(({ response }) => response);
  const used = [...definitionsUsedBy(responses, definitions)].sort();
  return used.map((name) => typeAlias(pascalCase(name), answerType(definitions[name] ?? {})));
}

function catalog(names: string[]): StatementStructures[] {
  return [
    importing({
      isTypeOnly: true,
      namedImports: ["Operation"],
      moduleSpecifier: "../runtime/core/operation.js",
    }),
    ...names.map((name) =>
      importing({ namedImports: [camelCase(name)], moduleSpecifier: `./operations/${name}.js` }),
    ),
    constant("operations", "Operation[]", `[${names.map(camelCase).join(", ")}]`),
  ];
}

function importing(declaration: OptionalKind<ImportDeclarationStructure>): StatementStructures {
  return { ...declaration, kind: StructureKind.ImportDeclaration };
}

function typeAlias(name: string, type: string): StatementStructures {
  return { kind: StructureKind.TypeAlias, leadingTrivia: "\n", isExported: true, name, type };
}

function constant(name: string, type: string | undefined, initializer: string): VariableStatementStructure {
  return {
    kind: StructureKind.VariableStatement,
    leadingTrivia: "\n",
    isExported: true,
    declarationKind: VariableDeclarationKind.Const,
    declarations: [{ name, type, initializer }],
  };
}
