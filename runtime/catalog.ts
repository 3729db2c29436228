import { operations } from "../generated/catalog.js";
import { nearest } from "./nearest.js";
import type { Operation } from "./operation.js";
import { Failure } from "./outcome.js";
import { withTwins } from "./policy/twins.js";
import type { Settings } from "./settings.js";
import { changesNothing, type Tool } from "./tool.js";
import { helpers } from "./tools/index.js";

/** Every tool, and which of them the operator's settings list, hide or deny. */
export class Catalog {
  readonly all: Tool[] = [...Object.values(operations), ...helpers];
  /** What `tools/list` shows. */
  readonly listed: Tool[];
  /** What the gateway offers. */
  readonly hidden: Tool[];
  readonly denied: ReadonlySet<string>;
  readonly #byName = new Map<string, Tool>();

  constructor({ exposedTools, denyTools, readOnly }: Settings) {
    for (const tool of this.all) {
      for (const name of [tool.name, ...(tool.aliases ?? [])]) this.#byName.set(name, tool);
    }
    const named = denyTools.includes("*")
      ? this.all.filter((tool) => tool.listed !== "always")
      : this.#select("LOCALAI_MCP_DENY_TOOLS", denyTools);
    this.denied = new Set(withTwins(named, this.all).map(({ name }) => name));
    const exposed = new Set(this.#exposed(exposedTools));
    const usable = this.all.filter(
      (tool) =>
        !this.denied.has(tool.name) &&
        (!readOnly || tool.dispatches || (changesNothing(tool) && !tool.revealsSecret)),
    );
    const isListed = (tool: Tool): boolean => tool.listed === "always" || exposed.has(tool);
    this.listed = usable.filter(isListed);
    this.hidden = usable.filter((tool) => !isListed(tool));
  }

  find(name: string): Tool | undefined {
    return this.#byName.get(name.trim().toLowerCase());
  }

  require(name: string): Tool {
    const tool = this.find(name);
    if (tool) return tool;
    const names = [...this.listed, ...this.hidden].map((candidate) => candidate.name);
    throw new Failure(
      `There is no tool named "${name.slice(0, 80)}". Closest: ${nearest(name, names, 3).join(", ")}. ` +
        "Call search_additional_tools with your goal.",
    );
  }

  /** An operation that another operation's facts refer to. The generator has checked the name. */
  operation(name: string): Operation {
    return this.#byName.get(name) as Operation;
  }

  #exposed(words: string[]): Tool[] {
    if (words.length === 0) return this.all.filter((tool) => tool.listed === "by-default");
    const names = words.filter((word) => word !== "none" && word !== "gateway-only");
    return this.#select("LOCALAI_MCP_EXPOSED_TOOLS", names);
  }

  #select(variable: string, words: string[]): Tool[] {
    return words.flatMap((word) => {
      if (word === "*") return this.all.filter((tool) => "documentedPath" in tool);
      const named = this.find(word);
      const tools = named ? [named] : this.all.filter((tool) => tool.groups.includes(word.toLowerCase()));
      if (tools.length > 0) return tools;
      const known = [...this.#byName.keys(), ...this.all.flatMap((tool) => tool.groups)];
      throw new Error(
        `${variable}: "${word}" is neither a tool nor a group. Closest: ${nearest(word, known, 3).join(", ")}.`,
      );
    });
  }
}
