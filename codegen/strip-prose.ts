import { isObject, mapValues } from "../runtime/core/json.js";
import { type Swagger, sortedByKey } from "./swagger.js";

/** In the order that they are written, whatever order they came in. */
const FACT_KEYS =
  `get post put patch delete tags consumes produces parameters responses name in $ref type format
  required collectionFormat schema default enum minimum maximum minItems minProperties items properties
  additionalProperties allOf`.split(/\s+/);
/** Under these the keys are names that LocalAI chose, so a field called `description` is a fact. */
const NAME_MAPS = new Set(["properties", "responses"]);

/** Keeps routes, parameters, types, enums and defaults, and leaves all prose behind. */
export function withoutProse({ paths, definitions = {} }: Swagger): Swagger {
  return { paths: mapValues(paths, facts), definitions: mapValues(definitions, facts) } as Swagger;
}

function facts(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(facts);
  if (!isObject(value)) return value;
  const kept = FACT_KEYS.filter((key) => key in value).map((key) => [key, value[key]]);
  return mapValues(Object.fromEntries(kept), (inner, key) => {
    if (NAME_MAPS.has(key) && isObject(inner)) return sortedByKey(Object.entries(mapValues(inner, facts)));
    return key === "default" ? inner : facts(inner);
  });
}
