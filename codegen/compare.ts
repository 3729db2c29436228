import { isDeepStrictEqual } from "node:util";
import { type Swagger, swaggerRoutes } from "./swagger.js";

type Items = Map<string, unknown>;

/** One line for each operation, parameter, type and field that was added, removed or changed. */
export function compare(before: Swagger, after: Swagger): string[] {
  const [old, now] = [itemsOf(before), itemsOf(after)];
  const lines: string[] = [];
  for (const [owner, members] of now) {
    const previous = old.get(owner);
    if (!previous) lines.push(`added    ${owner}`);
    else lines.push(...compareMembers(owner, previous, members));
  }
  for (const owner of old.keys()) if (!now.has(owner)) lines.push(`removed  ${owner}`);
  return lines.sort();
}

function compareMembers(owner: string, old: Items, now: Items): string[] {
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((member) => {
    const [was, is] = [old.get(member), now.get(member)];
    if (isDeepStrictEqual(was, is)) return [];
    if (was === undefined) return `added    ${owner}, ${member}`;
    if (is === undefined) return `removed  ${owner}, ${member}`;
    return `changed  ${owner}, ${member}: ${JSON.stringify(was)} -> ${JSON.stringify(is)}`;
  });
}

function itemsOf(swagger: Swagger): Map<string, Items> {
  const labelled = (label: string, entries: [string, unknown][]): [string, unknown][] =>
    entries.map(([name, value]) => [`${label} ${name}`, value]);
  const owners = new Map<string, Items>();
  for (const { key, operation } of swaggerRoutes(swagger)) {
    const { parameters = [], responses = {}, ...rest } = operation;
    const named = labelled(
      "parameter",
      parameters.map((parameter) => [parameter.name, parameter]),
    );
    owners.set(
      `operation ${key}`,
      new Map([...named, ...labelled("response", Object.entries(responses)), ...Object.entries(rest)]),
    );
  }
  for (const [name, { properties = {}, ...rest }] of Object.entries(swagger.definitions)) {
    owners.set(
      `type ${name}`,
      new Map([...labelled("field", Object.entries(properties)), ...Object.entries(rest)]),
    );
  }
  return owners;
}
