import { definitionName, type SwaggerSchema, unwrapped } from "./swagger.js";

export function pascalCase(name: string): string {
  return name.replaceAll(/(?:^|[^a-z0-9]+)([a-z0-9]?)/gi, (_, letter: string) => letter.toUpperCase());
}

export function camelCase(name: string): string {
  return pascalCase(name).replace(/^./, (letter) => letter.toLowerCase());
}

/** The TypeScript type of a schema. In answers any field may be missing, or null as Go writes a nil. */
export function typeOf(given: SwaggerSchema, side: "request" | "answer"): string {
  const {
    $ref,
    type,
    anyOf,
    items,
    properties,
    required,
    additionalProperties: others,
    enum: choices,
  } = unwrapped(given);
  const inner = (schema: SwaggerSchema): string => typeOf(schema, side);
  if ($ref) return pascalCase(definitionName($ref));
  if (anyOf) return [...new Set(anyOf.map(inner))].join(" | ");
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (type === "array")
    return inner(items ?? {}).includes(" | ") ? `(${inner(items ?? {})})[]` : `${inner(items ?? {})}[]`;
  if (type === "integer") return "number";
  if (type === "file" || type === undefined) return "unknown";
  if (type !== "object") return type;

  const fields = Object.entries(properties ?? {}).map(([name, field]) => {
    const nullable =
      side === "answer" && (field.$ref || field.allOf || field.type === "array" || field.type === "object");
    const optional = side === "answer" || !required?.includes(name);
    return `${JSON.stringify(name)}${optional ? "?" : ""}: ${inner(field)}${nullable ? " | null" : ""};`;
  });
  if (fields.length === 0)
    return `Record<string, ${typeof others === "object" ? inner(others) : others === false ? "never" : "unknown"}>`;
  return `{\n${fields.join("\n")}${others ? "\n[other: string]: unknown;" : ""}\n}`;
}
