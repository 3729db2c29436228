import { isObject, parseJson } from "../../runtime/core/json.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { type Call, defineHelper } from "../../runtime/core/tool.js";

export const listAdditionalTools = defineHelper({
  name: "list_additional_tools",
  description: "Names of all LocalAI tools not listed here.",
  words: [
    "list all tools",
    "what other tools are there",
    "names of the hidden tools",
    "everything you can do",
    "show every extra tool",
    "full tool catalog",
  ],
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  verbatim: true,
  async run(_input: unknown, { catalog, mounts, signal }: Call): Promise<Outcome> {
    const gaps = await (await mounts)?.discover(signal);
    const tools = catalog.hidden.map(({ name }) => name).sort();
    return { ok: true, count: tools.length, tools, ...gaps };
  },
});

export const searchAdditionalTools = defineHelper<{ query: string; limit?: number }>({
  name: "search_additional_tools",
  description:
    "Find more LocalAI tools by goal: transcription, embeddings, vision, faces, installing and configuring " +
    "models, logs, agents, clusters. Returns their schemas; an exact tool name gives all its fields.",
  words: [
    "find a tool",
    "is there a tool for this",
    "which tool should I use",
    "search the hidden tools by keyword",
    "look up a tool's schema",
    "discover tools",
  ],
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  verbatim: true,
  properties: {
    query: { type: "string", description: "Your goal in plain words" },
    limit: { type: "integer", minimum: 1, maximum: 20, description: "Up to 20" },
  },
  required: ["query"],
  async run({ query, limit }, { catalog, mounts, signal }: Call): Promise<Outcome> {
    const gaps = await (await mounts)?.discover(signal);
    const { searchTools } = await import("../search/search-tools.js");
    return { ...(await searchTools(query, limit, catalog)), ...gaps };
  },
});

export const executeAdditionalTool = defineHelper<{
  tool_name: string;
  arguments?: unknown;
  confirm?: boolean;
}>({
  name: "execute_additional_tool",
  description: "Run a tool found with search_additional_tools. Returns that tool's result.",
  words: [
    "call a hidden tool by name",
    "invoke a tool that I found",
    "execute an extra tool with arguments",
    "use an unlisted tool",
    "run the tool from the search results",
  ],
  effect: "destroy",
  groups: ["gateway"],
  listed: "always",
  dispatches: true,
  verbatim: true,
  properties: {
    tool_name: { type: "string" },
    // Text comes first, and so is what hosts see: under a strict grammar an open object can only be empty.
    arguments: {
      description: "Its arguments as a JSON object",
      anyOf: [{ type: "string" }, { type: "object", additionalProperties: true }],
    },
    confirm: { type: "boolean" },
  },
  required: ["tool_name"],
  otherNames: { name: "tool_name", tool: "tool_name", args: "arguments" },
  unadvertised: ["confirm"],
  async run({ tool_name, arguments: given = {}, confirm }, call: Call): Promise<Outcome> {
    await (await call.mounts)?.prepareFor(tool_name, call.signal);
    const tool = call.catalog.require(tool_name);
    if (call.catalog.listed.includes(tool) && tool.name === tool_name.trim().toLowerCase()) {
      throw new Failure(`${tool.name} is in your tool list. Call it directly.`);
    }
    const input = typeof given === "string" ? parseJson(given.trim() || "{}") : given;
    if (!isObject(input)) {
      throw new Failure('arguments must be a JSON object, such as {"name":"value"}. Nothing was sent.', {
        input_schema: tool.advertisedSchema,
      });
    }
    return call.invoke(tool.name, confirm ? { confirm, ...input } : input);
  },
});
