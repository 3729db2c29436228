import { getSwagger } from "../../generated/operations/get_swagger.js";
import { hook } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, mapValues, own, valuesAt } from "../../runtime/core/json.js";
import { METHODS } from "../../runtime/core/operation.js";
import { rankRows } from "../../runtime/core/rank.js";

const MOST_ROUTES = 5;

/** With a `query`, gives the routes that match and their parameters, in place of the whole document. */
export const searchSwagger = hook(getSwagger, async (input, next) => {
  const outcome = await next(input);
  if (!outcome.ok || !input.query) return outcome;
  const { paths, definitions } = outcome.data ?? {};
  const routes = Object.entries(paths ?? {}).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const operation = isObject(item) && item[method.toLowerCase()];
      return isObject(operation) ? [{ ...operation, path, route: `${method} ${path}` }] : [];
    }),
  );
  const matches: JsonObject[] = rankRows(routes, input.query, [
    "path",
    "route",
    "summary",
    "tags",
    "description",
  ]);
  const data = matches.slice(0, MOST_ROUTES).map((match) => describe(match, definitions ?? {}));
  const others = matches.slice(MOST_ROUTES).map(({ route }) => route);
  return { ...outcome, total: matches.length, data, ...(others.length > 0 && { other_routes: others }) };
});

function describe(operation: JsonObject, definitions: JsonObject): JsonObject {
  const places: Record<string, JsonObject> = {};
  for (const parameter of valuesAt(operation, "parameters").filter(isObject)) {
    const { name, in: place, schema = parameter, required } = parameter;
    const body = own(definitions, nameOf(schema)) ?? schema;
    const fields =
      isObject(body) && isObject(body.properties)
        ? mapValues(body.properties, (field, key) => typeOf(field, valuesAt(body, "required").includes(key)))
        : { [String(name)]: typeOf(schema, required === true) };
    places[`in_${place}`] = { ...places[`in_${place}`], ...fields };
  }
  return { route: operation.route, summary: operation.summary, ...places };
}

/** Such as `string`, `integer[]` or `schema.Message[], required`. */
function typeOf(schema: unknown, isRequired = false): string {
  const { type, items, enum: choices } = isObject(schema) ? schema : {};
  const plain = Array.isArray(choices) ? choices.join("|") : String(type ?? (nameOf(schema) || "any"));
  return `${items ? `${typeOf(items)}[]` : plain}${isRequired ? ", required" : ""}`;
}

function nameOf(schema: unknown): string {
  const [reference = ""] = [...valuesAt(schema, "$ref"), ...valuesAt(schema, "allOf.$ref")];
  return String(reference).replace("#/definitions/", "");
}
