// The three tools through which a model finds and runs every tool that is not listed.

import * as z from "zod";
import { tool } from "../../runtime/core/feature.js";
import { isObject, own, parseJson } from "../../runtime/core/json.js";
import { Failure } from "../../runtime/core/outcome.js";
import type { ToolFacts } from "../../runtime/core/tool.js";

export const listAdditionalTools = tool({
  name: "list_additional_tools",
  description: "Names of all LocalAI tools not listed here.",
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  verbatim: true,
  input: z.object({}),
  async run(_input, { catalog, mounts, signal }) {
    const missing = await (await mounts)?.discover(signal);
    const tools = catalog.hidden.map(({ name }) => name).sort();
    return { ok: true, count: tools.length, tools, ...missing };
  },
});

export const searchAdditionalTools = tool({
  name: "search_additional_tools",
  description:
    "Find more LocalAI tools by goal: files, documents, transcription, embeddings, vision, faces, installing and configuring " +
    "models, logs, agents, clusters. Returns their schemas; an exact tool name gives all its fields.",
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  verbatim: true,
  input: z.object({
    query: z.string().describe("Your goal in plain words"),
    limit: z.int().min(1).max(20).optional().describe("Up to 20"),
  }),
  async run({ query, limit }, { catalog, mounts, signal }) {
    const missing = await (await mounts)?.discover(signal);
    const { searchTools } = await import("../search/search-tools.js");
    return { ...(await searchTools(query, limit, catalog)), ...missing };
  },
});

export const executeAdditionalTool = tool({
  name: "execute_additional_tool",
  description: "Run a tool found with search_additional_tools. Returns that tool's result.",
  effect: "destroy",
  groups: ["gateway"],
  listed: "always",
  dispatches: true,
  runsWhenBusy: true,
  verbatim: true,
  input: z.object({
    tool_name: z.string(),
    // Hosts are shown the first form, text, because under a strict grammar an open object can only be empty.
    arguments: z
      .union([z.string(), z.record(z.string(), z.unknown())])
      .optional()
      .describe("Its arguments as a JSON object"),
    confirm: z.boolean().optional(),
  }),
  otherNames: { name: "tool_name", tool: "tool_name", args: "arguments" },
  unadvertised: ["confirm"],
  async run({ tool_name: name, arguments: given = {}, confirm }, { catalog, mounts, signal, callTool }) {
    await (await mounts)?.prepareFor(name, signal);
    const target = catalog.require(name);
    const input = typeof given === "string" ? parseJson(given.trim() || "{}") : given;
    if (!isObject(input)) {
      throw new Failure('arguments must be a JSON object, such as {"name":"value"}. Nothing was sent.', {
        input_schema: target.advertisedSchema,
      });
    }
    const whole = confirm ? { confirm, ...input } : input;
    // A strict host lets a model send a listed tool only what it advertises, so anything more must come this way.
    const needsMore = Object.keys(whole).some((key) => isUnadvertised(key, target));
    if (catalog.listed.includes(target) && target.name === name.trim().toLowerCase() && !needsMore) {
      throw new Failure(`${target.name} is in your tool list.`, { next: "Call it directly." });
    }
    return callTool(target.name, whole);
  },
});

function isUnadvertised(argument: string, { inputSchema, advertisedSchema }: ToolFacts): boolean {
  return Boolean(own(inputSchema.properties, argument)) && !own(advertisedSchema.properties, argument);
}
