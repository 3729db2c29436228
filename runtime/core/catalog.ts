import { nearest } from "./nearest.js";
import { isOperation, type Operation, routesOf } from "./operation.js";
import { Failure } from "./outcome.js";
import type { Settings } from "./settings.js";
import { isAllowedWhenReadOnly, type ToolFacts } from "./tool.js";

/** Every tool, and which of them the operator's settings list, hide or deny. */
export class Catalog<Tool extends ToolFacts = ToolFacts> {
  all: Tool[];
  /** What `tools/list` shows. */
  readonly listed: Tool[];
  /** What the gateway offers. Mounting tools replaces this array, and never changes it. */
  hidden: Tool[];
  readonly denied = new Set<string>();
  /** Words of the deny list that name nothing of ours, and so must name something mounted. */
  readonly foreignDenials: string[] = [];
  readonly #own: Tool[];
  readonly #settings: Settings;
  readonly #byName = new Map<string, Tool>();
  #mounted: Tool[] = [];

  constructor(own: Tool[], settings: Settings) {
    this.#own = own;
    this.all = own;
    this.#settings = settings;
    for (const tool of own) {
      for (const name of [tool.name, ...(tool.aliases ?? [])]) this.#byName.set(name, tool);
    }
    for (const word of settings.denyTools) {
      const tools = word === "*" ? own.filter((tool) => tool.listed !== "always") : this.#select(word);
      if (tools.length === 0 && settings.servers) this.foreignDenials.push(word);
      else if (tools.length === 0) throw this.#unknownWord("LOCALAI_MCP_DENY_TOOLS", word);
      for (const { name } of this.#withTwins(tools)) this.denied.add(name);
    }
    const exposed = new Set(this.#exposed(settings.exposedTools));
    this.listed = this.#usable().filter((tool) => tool.listed === "always" || exposed.has(tool));
    this.hidden = this.#unlisted();
  }

  /** Puts these tools of other servers in the hidden catalog, in place of those mounted before. */
  mount(tools: Tool[]): void {
    this.#mounted = tools;
    this.all = [...this.#own, ...tools];
    for (const { name } of tools) {
      if (this.#settings.denyTools.some((word) => sameName(word, name))) this.denied.add(name);
    }
    this.hidden = this.#unlisted();
  }

  /** One of our own tools, by its name or an alias. */
  findOwn(name: string): Tool | undefined {
    return this.#byName.get(name.trim().toLowerCase());
  }

  find(name: string): Tool | undefined {
    return (
      this.findOwn(name) ??
      this.#mounted.find((tool) => tool.name === name) ??
      this.#mounted.find((tool) => sameName(tool.name, name))
    );
  }

  require(name: string): Tool {
    const tool = this.find(name);
    if (tool) return tool;
    const names = [...this.listed, ...this.hidden].map((candidate) => candidate.name);
    throw new Failure(
      `There is no tool named "${name.slice(0, 80)}". Closest: ${nearest(name, names, 3).join(", ")}.`,
      { next: "Call search_additional_tools with your goal." },
    );
  }

  /** An operation that another operation's facts refer to. The generator has checked the name. */
  operation(name: string): Operation {
    const tool = this.require(name);
    if (!isOperation(tool)) throw new Error(`${name} is not an operation.`);
    return tool;
  }

  /** These tools and all that share a route with one of them, so that no twin gets round a denial. */
  #withTwins(tools: Tool[]): Tool[] {
    const routes = new Set(tools.flatMap(routesOf));
    return this.#own.filter(
      (tool) => tools.includes(tool) || routesOf(tool).some((route) => routes.has(route)),
    );
  }

  #usable(): Tool[] {
    return this.all.filter(
      (tool) =>
        !this.denied.has(tool.name) &&
        (!this.#settings.readOnly || tool.dispatches || isAllowedWhenReadOnly(tool)),
    );
  }

  #unlisted(): Tool[] {
    return this.#usable().filter((tool) => !this.listed.includes(tool));
  }

  #exposed(words: string[]): Tool[] {
    if (words.length === 0) return this.#select("default");
    const names = words.filter((word) => !/^(none|gateway[-_]only)$/.test(word));
    return names.flatMap((word) => {
      const tools = this.#select(word);
      if (tools.length === 0) throw this.#unknownWord("LOCALAI_MCP_EXPOSED_TOOLS", word);
      return tools;
    });
  }

  /** The tools that one word of a setting names: a tool, a group, `default`, or `*` for the documented operations. */
  #select(word: string): Tool[] {
    if (word === "*") return this.#own.filter((tool) => "documentedPath" in tool);
    if (word === "default") return this.#own.filter((tool) => tool.listed === "by-default");
    const named = this.findOwn(word);
    return named ? [named] : this.#own.filter((tool) => tool.groups.includes(word.toLowerCase()));
  }

  #unknownWord(variable: string, word: string): Error {
    const known = ["default", ...this.#byName.keys(), ...this.#own.flatMap((tool) => tool.groups)];
    return new Error(
      `${variable}: "${word}" is neither a tool nor a group. Closest: ${nearest(word, known, 3).join(", ")}.`,
    );
  }
}

export function sameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
