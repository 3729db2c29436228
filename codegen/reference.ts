import { SETTINGS, type Setting } from "../app/settings.js";
import type { Helper } from "../runtime/core/feature.js";
import type { Schema } from "../runtime/core/schema.js";
import type { Facts } from "./describe.js";

type Tool = Facts | Helper;

const NOTICE = "<!-- Written by `make generate`. Do not edit. -->";

const cell = (text: string): string => text.replaceAll("|", "\\|").replaceAll("<", "&lt;");
const code = (names: string[]): string => names.map((name) => `\`${name}\``).join(", ");

export function toolReference(tools: Tool[], unhinted: string[]): string {
  const sorted = tools.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const groups = [...new Set(tools.flatMap((tool) => tool.groups))].sort();
  const members = (group: string): string =>
    sorted.flatMap(({ name, groups: own }) => (own.includes(group) ? `[${name}](#${name})` : [])).join(", ");
  return `${[
    `${NOTICE}\n# Tools`,
    "Arguments in **bold** are advertised. The others are accepted too, and a search for the tool's exact name shows them.",
    "## Groups\n\n`LOCALAI_MCP_EXPOSED_TOOLS` and `LOCALAI_MCP_DENY_TOOLS` take these as well as tool names.",
    ["| Group | Tools |", "|---|---|", ...groups.map((group) => `| \`${group}\` | ${members(group)} |`)].join(
      "\n",
    ),
    "## Reference",
    ...sorted.map(section),
    ...(unhinted.length > 0
      ? ["## Fields awaiting a hint", unhinted.map((field) => `- \`${field}\``).join("\n")]
      : []),
  ].join("\n\n")}\n`;
}

function section(tool: Tool): string {
  const facts = [
    "path" in tool &&
      `\`${tool.method} ${tool.path}\`${tool.documentedPath ? "" : " (not in LocalAI's Swagger)"}`,
    `effect: ${tool.effect}`,
    tool.listed && `listed ${tool.listed.replace("-", " ")}`,
    tool.aliases && `also called ${code(tool.aliases)}`,
  ];
  const rows = argumentRows(tool.inputSchema, tool.advertisedSchema, "");
  const table = ["| Argument | Type | Meaning |", "|---|---|---|", ...rows].join("\n");
  return [
    `### ${tool.name}`,
    cell(tool.description),
    facts.filter(Boolean).join(" · "),
    ...(rows.length > 0 ? [table] : []),
  ].join("\n\n");
}

function argumentRows(schema: Schema, advertised: Schema | undefined, prefix: string): string[] {
  const { properties = {}, required } = schema.items ?? schema;
  return Object.entries(properties).flatMap(([name, field]) => {
    const shown = (advertised?.items ?? advertised)?.properties?.[name];
    const path = prefix + name;
    const type = typeName(field) + (required?.includes(name) ? ", required" : "");
    const row = `| ${shown ? `**${path}**` : path} | ${cell(type)} | ${cell(field.description ?? "")} |`;
    return [row, ...argumentRows(field, shown, `${path}${field.items ? "[]" : ""}.`)];
  });
}

function typeName({ type, anyOf, items, enum: choices }: Schema): string {
  if (anyOf) return anyOf.map(typeName).join(" or ");
  if (choices) return choices.join(" / ");
  return items ? `list of ${typeName(items)}` : (type ?? "any");
}

export function settingsReference(): string {
  const rows = Object.values(SETTINGS).map(
    ({ variable, alias, flag, default: initial, help }: Setting<unknown>) => {
      const names = code(alias ? [variable, alias] : [variable]);
      return `| ${names} | \`--${flag}\` | ${initial && code([initial])} | ${cell(help).replace("*", "\\*")} |`;
    },
  );
  return `${NOTICE}
# Settings

A flag wins over a variable. \`make run\` and Compose read \`.env\`. A bad value stops start-up and names the setting.

| Variable | Flag | Default | Meaning |
|---|---|---|---|
${rows.join("\n")}

LocalAI is reached through \`HTTP_PROXY\` or \`HTTPS_PROXY\` unless \`NO_PROXY\` names it or it is on loopback. For a private certificate authority, set \`NODE_EXTRA_CA_CERTS\`.
`;
}
