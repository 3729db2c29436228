import assert from "node:assert/strict";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import type { Driver, Json } from "../driver.js";

/** One conversation about one goal. It knows only the listed tools, and counts what it calls and reads. */
export class Assistant {
  calls = 0;
  tokens = 0;
  seconds = 0;
  /** The tools that the search for the goal did not give. */
  readonly misses: string[] = [];
  #found?: string[];

  constructor(
    private readonly driver: Driver,
    private readonly listed: string[],
    private readonly goal: string,
  ) {}

  /** The tool's final answer. `blocks` holds the media that came with it. */
  async use(tool: string, input: object): Promise<Json> {
    if (this.listed.includes(tool)) return this.#call(tool, input);
    this.#found ??= await this.#search(this.goal);
    if (!this.#found.includes(tool)) {
      this.misses.push(tool);
      // A second search, by name, is the least that a miss can cost.
      this.#found.push(...(await this.#search(tool)));
    }
    return this.#call("execute_additional_tool", { tool_name: tool, arguments: JSON.stringify(input) });
  }

  async #search(query: string): Promise<string[]> {
    const { matches = [] } = await this.#call("search_additional_tools", { query });
    return matches.map(({ name }: Json) => name);
  }

  /** Polls are not calls. Of their answers only the last counts as read, since it holds the outcome. */
  async #call(tool: string, input: object): Promise<Json> {
    const started = performance.now();
    const answerIn = ([{ text }]: Json[]): Json => JSON.parse(text);
    const first = await this.driver.content(tool, input);
    let last = first;
    while (answerIn(last).pending)
      last = await this.driver.content("get_result", { result_id: answerIn(first).result_id });
    this.calls++;
    this.seconds += (performance.now() - started) / 1000;
    for (const { text = "" } of new Set([...first, ...last])) this.tokens += countTokens(text);
    assert.notEqual(answerIn(last).ok, false, last[0].text);
    return { ...answerIn(last), blocks: last.slice(1) };
  }
}
