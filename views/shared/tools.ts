import type { Done, Failed, HandedOnJob } from "../../runtime/core/outcome.js";
import { TOOLS_URI, type UsableTools } from "../../runtime/core/view-contract.js";
import { app } from "./host.js";
import { type Result, readResult } from "./result.js";

/** The server answers `pending` well before this, but a host may be waiting for its user's approval. */
const CALL_TIMEOUT_MS = 600_000;
const PAUSE_MS = 500;

/** An outcome that asking again would not change. */
export type Settled = Done | Failed | HandedOnJob;

export type Input = Record<string, unknown>;

/** The server's tools, called through the host so that its approvals and the server's policy both apply. */
export class Tools {
  readonly #usable: UsableTools;

  constructor(usable: UsableTools = {}) {
    this.#usable = usable;
  }

  static async discover(): Promise<Tools> {
    const [content] = (await app.readServerResource({ uri: TOOLS_URI })).contents;
    return new Tools(content && "text" in content ? JSON.parse(content.text) : {});
  }

  /** False for a tool that the operator has denied, or that a read-only server refuses. */
  has(name: string): boolean {
    return this.#usable[name] !== undefined;
  }

  destroys(name: string): string | undefined {
    return this.#usable[name]?.destroys;
  }

  /** Calls a tool and waits for its final outcome. */
  async complete(name: string, input: Input = {}): Promise<Settled> {
    return (await this.settle(await this.#call(name, input))).outcome;
  }

  async #call(name: string, input: Input): Promise<Result> {
    const tool = this.#usable[name];
    if (!tool) throw new Error(`The operator has put ${name} out of reach.`);
    const request = tool.listed
      ? { name, arguments: input }
      : { name: "execute_additional_tool", arguments: { tool_name: name, arguments: JSON.stringify(input) } };
    return readResult(await app.callServerTool(request, { timeout: CALL_TIMEOUT_MS }));
  }

  /** Follows pending work to its end. It only ever asks how the work stands, and never starts it again. */
  async settle({ outcome, blocks }: Result): Promise<Result<Settled>> {
    if (outcome.ok !== undefined || outcome.state === "handed-on") return { outcome, blocks };
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const latest = await (outcome.state === "running"
      ? this.#call("get_model_job", { uuid: outcome.job_id, wait: true })
      : this.#call("get_result", { id: outcome.result_id }));
    return this.settle(latest);
  }
}
