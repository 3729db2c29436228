import type { Endpoint } from "./correct.js";
import type { Problems } from "./problems.js";
import type { Entry, Naming } from "./shapes.js";
import type { YamlFile } from "./yaml-file.js";

const VERBS: Record<string, [verb: string, effect: Entry["effect"]]> = {
  GET: ["get", "read"],
  DELETE: ["delete", "destroy"],
};

/** Checks that the names file and LocalAI's interface match one to one, and that each name is unique. */
export function checkNaming(
  endpoints: Endpoint[],
  naming: YamlFile<Naming>,
  helperNames: string[],
  problems: Problems,
): void {
  const { operations, choices } = naming.data;
  const keys = new Set(endpoints.map(({ key }) => key));
  for (const endpoint of endpoints.filter(({ key }) => !operations[key])) {
    problems.add(naming.place("operations"), `${endpoint.key} has no entry.`, suggestedEntry(endpoint));
  }

  const owners = new Map(helperNames.map((name) => [name, "a helper"]));
  const names = new Set(Object.values(operations).map(({ name }) => name));
  const groups = new Set(Object.values(operations).flatMap((entry) => entry.groups));
  const checkReference = (place: () => string, name: string | undefined): void => {
    if (name && !names.has(name)) problems.unknown(place(), "operation named", name, names);
  };
  for (const [key, entry] of Object.entries(operations)) {
    const place = (...path: string[]): string => naming.place("operations", key, ...path);
    if (!keys.has(key)) problems.unknown(`${place()}: stale`, "operation", key, keys);
    for (const name of [entry.name, ...(entry.aliases ?? [])]) {
      const owner = groups.has(name) ? "a group" : owners.get(name);
      if (owner)
        problems.add(place("name"), `the name "${name}" already belongs to ${owner}.`, `name: ${name}_2`);
      owners.set(name, key);
    }
    if ((entry.effect === "destroy" || entry.reveals_secret) && !entry.confirm) {
      problems.add(
        place("effect"),
        `${entry.name} must say what the user is asked to agree to.`,
        "confirm: <delete the ...>",
      );
    }
    for (const name of [
      entry.keeps_from,
      entry.config_fields,
      entry.repaint_with,
      entry.job?.poll,
      entry.job?.cancel,
    ])
      checkReference(place, name);
  }
  for (const [kind, { from }] of Object.entries(choices))
    checkReference(() => naming.place("choices", kind), from);
}

function suggestedEntry({ key, method, path }: Endpoint): string {
  const [verb, effect] = VERBS[method] ?? ["run", "change"];
  const words = path.split(/[/-]/).filter((word) => /^\w+$/.test(word) && word !== "api" && word !== "v1");
  return [
    `${key}:`,
    `  name: ${[verb, ...words].join("_").toLowerCase()}`,
    "  purpose: <what it does, for a model that has never heard of LocalAI>",
    "  returns: <where the output appears>",
    `  effect: ${effect}`,
    ...(effect === "destroy" ? ["  confirm: <delete the ...>"] : []),
    "  groups: [system]",
    "  words: [<what people would say>]",
  ].join("\n");
}
