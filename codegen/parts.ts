import { SwaggerPart } from "./shapes.js";
import { definitionsUsedBy, type Swagger, sortedByKey, swaggerRoutes } from "./swagger.js";
import { readYaml } from "./yaml-file.js";

/** The four parts, by the tags that each takes. The last also takes every tag not named here. */
const PARTS: Record<string, string[]> = {
  text: ["inference", "embeddings", "rerank", "moderation", "tokenize", "mcp", "pii", "router"],
  media: ["audio", "images", "video", "3d", "depth", "detection", "face-recognition", "voice-recognition"],
  models: ["models", "backends", "config"],
  system: [],
};

export const PART_FILES = Object.keys(PARTS).map((name) => `swagger/${name}.yaml`);

export function mergeParts(parts: Swagger[]): Swagger {
  const paths: Swagger["paths"] = {};
  for (const [path, item] of parts.flatMap((part) => Object.entries(part.paths)))
    paths[path] = { ...paths[path], ...item };
  return { paths, definitions: Object.assign({}, ...parts.map((part) => part.definitions)) };
}

export function readParts(root: string): Swagger {
  return mergeParts(PART_FILES.map((file) => readYaml(root, file, SwaggerPart).data));
}

/** Splits a Swagger by domain. A definition goes with the first part that uses it. */
export function splitIntoParts({ paths, definitions }: Swagger): Map<string, Swagger> {
  const tagLists = Object.values(PARTS);
  const partOf = (path: string): number => {
    const [route] = swaggerRoutes({ paths: { [path]: paths[path] ?? {} }, definitions });
    const index = tagLists.findIndex((tags) => tags.includes(route?.operation.tags?.[0] ?? ""));
    return index < 0 ? tagLists.length - 1 : index;
  };
  const placed = new Set<string>();
  return new Map(
    PART_FILES.map((file, index) => {
      const own = Object.entries(paths).filter(([path]) => partOf(path) === index);
      const used = [...definitionsUsedBy(own, definitions)].filter((name) => !placed.has(name));
      for (const name of used) placed.add(name);
      const ownDefinitions = sortedByKey(used.map((name) => [name, definitions[name] ?? {}]));
      return [file, { paths: sortedByKey(own), definitions: ownDefinitions }];
    }),
  );
}
