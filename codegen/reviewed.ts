import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isPlainRead } from "../runtime/core/tool.js";
import type { Endpoint } from "./correct.js";
import type { Problems } from "./problems.js";
import { ChoiceLists, Domain, type Entry, Naming, Phrases } from "./shapes.js";
import { readYaml, type YamlFile } from "./yaml-file.js";

const DOMAIN_FOLDER = "codegen/operations";
const USUAL_FOR_METHOD: Record<string, [verb: string, effect: Entry["effect"]]> = {
  GET: ["get", "read"],
  DELETE: ["delete", "destroy"],
};

/** What we have decided about the operations, as opposed to what LocalAI's Swagger says. */
export interface Reviewed {
  naming: YamlFile<Naming>;
  domains: YamlFile<Domain>[];
  choices: YamlFile<ChoiceLists>;
  phrases: YamlFile<Phrases>;
}

/** An endpoint with its name and its rules. */
export interface Matched {
  endpoint: Endpoint;
  entry: Entry;
  /** The file and line of one of its rules. */
  place(...path: string[]): string;
}

export function readReviewed(root: string): Reviewed {
  const files = readdirSync(join(root, DOMAIN_FOLDER)).filter((file) => /^[^.].*\.ya?ml$/i.test(file));
  return {
    naming: readYaml(root, "naming-overrides.yaml", Naming),
    domains: files.sort().map((file) => readYaml(root, `${DOMAIN_FOLDER}/${file}`, Domain)),
    choices: readYaml(root, "codegen/choices.yaml", ChoiceLists),
    phrases: readYaml(root, "codegen/search-phrases.yaml", Phrases),
  };
}

/** Joins each endpoint to its entries, and reports whatever is missing, stale or given twice. */
export function match(endpoints: Endpoint[], reviewed: Reviewed, problems: Problems): Matched[] {
  const { naming, domains, phrases } = reviewed;
  const keys = new Set(endpoints.map(({ key }) => key));
  const names = new Set(Object.values(naming.data.operations).map(({ name }) => name));
  for (const key of Object.keys(naming.data.operations).filter((one) => !keys.has(one))) {
    problems.unknown(`${naming.place("operations", key)}: stale`, "operation", key, keys);
  }
  for (const file of [...domains, phrases]) {
    for (const name of Object.keys(file.data.operations).filter((one) => !names.has(one))) {
      problems.unknown(`${file.place("operations", name)}: stale`, "operation named", name, names);
    }
  }

  const matched = endpoints.flatMap((endpoint) => matchOne(endpoint, reviewed, problems) ?? []);
  checkNamesAreUnique(reviewed, problems);
  checkReferences(matched, reviewed, problems);
  return matched;
}

function matchOne(
  endpoint: Endpoint,
  { naming, domains, phrases }: Reviewed,
  problems: Problems,
): Matched | undefined {
  const [verb, effect] = USUAL_FOR_METHOD[endpoint.method] ?? ["run", "change"];
  const named = naming.data.operations[endpoint.key];
  const name = named?.name ?? suggestedName(verb, endpoint.path);
  const [domain, second] = domains.filter(({ data }) => data.operations[name]);
  const rules = domain?.data.operations[name];

  if (!named) {
    const lines = [`name: ${name}`, "purpose: <what it does, for a model that has never heard of LocalAI>"];
    problems.add(
      naming.place("operations"),
      `${endpoint.key} has no entry.`,
      [`${endpoint.key}:`, ...lines].join("\n  "),
    );
  }
  if (!rules) {
    const lines = [
      `effect: ${effect}`,
      "groups: [system]",
      ...(effect === "destroy" ? ["confirm: <delete the ...>"] : []),
    ];
    problems.add(
      `${DOMAIN_FOLDER}/<domain>.yaml`,
      `${name} has no rules.`,
      [`${name}:`, ...lines].join("\n  "),
    );
  }
  if (!phrases.data.operations[name]) {
    problems.add(
      phrases.place("operations"),
      `${name} has no phrases.`,
      `${name}: <what people say>; <and so on>`,
    );
  }
  if (!named || !domain || !rules) return undefined;

  const place = (...path: string[]): string => domain.place("operations", name, ...path);
  if (second) problems.add(second.place("operations", name), `${name} already has rules at ${place()}.`);
  if ((rules.effect === "destroy" || rules.reveals_secret) && !rules.confirm) {
    problems.add(
      place("effect"),
      `${name} must say what the user is asked to agree to.`,
      "confirm: <delete the ...>",
    );
  }
  return { endpoint, entry: { ...named, ...rules }, place };
}

function suggestedName(verb: string, path: string): string {
  const words = path.split(/[/-]/).filter((word) => /^\w+$/.test(word) && word !== "api" && word !== "v1");
  return [verb, ...words].join("_").toLowerCase();
}

/** Names, aliases and groups share one namespace, since the settings take any of them. */
function checkNamesAreUnique({ naming, domains, phrases }: Reviewed, problems: Problems): void {
  const groups = domains.flatMap(({ data }) =>
    Object.values(data.operations).flatMap((rules) => rules.groups),
  );
  const owners = new Map([
    ...Object.keys(phrases.data.helpers).map((name) => [name, "a helper"] as const),
    ...groups.map((name) => [name, "a group"] as const),
  ] as [string, string][]);
  for (const [key, { name: main, aliases = [] }] of Object.entries(naming.data.operations)) {
    for (const name of [main, ...aliases]) {
      const owner = owners.get(name);
      if (owner)
        problems.add(
          naming.place("operations", key, "name"),
          `the name "${name}" already belongs to ${owner}.`,
        );
      owners.set(name, key);
    }
  }
}

function checkReferences(matched: Matched[], { choices }: Reviewed, problems: Problems): void {
  const names = new Set(matched.map(({ entry }) => entry.name));
  const reads = new Set(matched.flatMap(({ entry }) => (isPlainRead(entry) ? entry.name : [])));
  for (const { entry, place } of matched) {
    const { job, same_as: twin } = entry;
    if (twin && !names.has(twin)) problems.unknown(place("same_as"), "operation named", twin, names);
    if (job?.cancel && !names.has(job.cancel))
      problems.unknown(place("job"), "operation named", job.cancel, names);
    if (job && !reads.has(job.poll))
      problems.unknown(place("job"), "reading operation named", job.poll, reads);
  }
  for (const [kind, { from }] of Object.entries(choices.data)) {
    if (!reads.has(from)) problems.unknown(choices.place(kind), "reading operation named", from, reads);
  }
}
