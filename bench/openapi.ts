import { readParts } from "../codegen/parts.js";
import { Naming } from "../codegen/shapes.js";
import { type SwaggerOperation, type SwaggerParameter, swaggerRoutes } from "../codegen/swagger.js";
import { readYaml } from "../codegen/yaml-file.js";

/** The documented operations as OpenAPI 3, which is what the peer reads. They get our names, and no prose. */
export function openApiDocument(root: string): string {
  const swagger = readParts(root);
  const { operations } = readYaml(root, "naming-overrides.yaml", Naming).data;
  const paths: Record<string, object> = {};
  for (const { key, path, method, operation } of swaggerRoutes(swagger)) {
    const converted = { operationId: operations[key]?.name, ...convert(operation) };
    paths[path] = { ...paths[path], [method.toLowerCase()]: converted };
  }
  const info = { title: "LocalAI", version: "0" };
  return JSON.stringify({ openapi: "3.0.3", info, paths, components: { schemas: swagger.definitions } })
    .replaceAll("#/definitions/", "#/components/schemas/")
    .replaceAll('"type":"file"', '"type":"string","format":"binary"');
}

function convert({ tags, parameters = [] }: SwaggerOperation): object {
  const placed = (...places: string[]): SwaggerParameter[] =>
    parameters.filter((one) => places.includes(one.in));
  const schemaOf = ({ name, in: place, required, ...schema }: SwaggerParameter): object => schema;
  const [body] = placed("body");
  const form = placed("formData");
  const formSchema = {
    type: "object",
    properties: Object.fromEntries(form.map((field) => [field.name, schemaOf(field)])),
  };
  return {
    tags,
    parameters: placed("path", "query", "header").map((one) => ({
      name: one.name,
      in: one.in,
      required: one.required,
      schema: schemaOf(one),
    })),
    ...(form.length > 0 && { requestBody: { content: { "multipart/form-data": { schema: formSchema } } } }),
    ...(body && { requestBody: { content: { "application/json": { schema: body.schema } } } }),
    responses: { 200: { description: "OK" } },
  };
}
