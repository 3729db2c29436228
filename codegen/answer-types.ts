import { pascalCase } from "./names.js";
import { definitionName, type SwaggerSchema, unwrapped } from "./swagger.js";

/** The TypeScript type of an answer. Any field may be missing, and Go writes a nil list or struct as null. */
export function answerType(given: SwaggerSchema): string {
  const {
    $ref,
    type,
    anyOf,
    items = {},
    properties = {},
    additionalProperties: others,
    enum: choices,
  } = unwrapped(given);
  if ($ref) return pascalCase(definitionName($ref));
  if (anyOf) return [...new Set(anyOf.map(answerType))].join(" | ");
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" | ");
  // The formatter drops the brackets wherever they are not needed.
  if (type === "array") return `(${answerType(items)})[]`;
  if (type === "integer") return "number";
  if (type === "file" || type === undefined) return "unknown";
  if (type !== "object") return type;

  const fields = Object.entries(properties).map(([name, field]) => {
    const nullable = field.$ref || field.allOf || field.type === "array" || field.type === "object";
    return `${JSON.stringify(name)}?: ${answerType(field)}${nullable ? " | null" : ""};`;
  });
  if (fields.length > 0) return `{\n${fields.join("\n")}${others ? "\n[other: string]: unknown;" : ""}\n}`;
  return `Record<string, ${typeof others === "object" ? answerType(others) : "unknown"}>`;
}
