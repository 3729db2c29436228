import type { Health, Healthy } from "../../features/monitoring/health.js";
import { type Done, messageOf } from "../../runtime/core/outcome.js";
import type { Tone } from "../shared/parts.js";
import { causeOf } from "../shared/result.js";
import { type Input, type Settled, Tools } from "../shared/tools.js";

const POLL_MS = 1000;

export interface Resources {
  ram?: { used: number; total: number };
  gpus?: { name: string; used_vram: number; total_vram: number }[] | null;
}

export interface Model {
  id: string;
  capabilities?: string[];
}

export interface Download {
  job_id: string;
  name?: string;
  message?: string;
  progress: number;
  file_size?: string;
}

/** Something that a button does. */
export interface Action {
  tool: string;
  input: Input;
  subject: string;
  /** As in Install, Installing and Installed. */
  words: [verb: string, doing: string, done: string];
}

interface Message {
  tone: Tone;
  title: string;
  detail?: string;
}

/** Asks the user whether to go ahead with an action that `would` do this. */
type Ask = (action: Action, would: string, destroys: boolean) => Promise<boolean>;

/** What the console knows about the server, and the calls that change it. */
export class Store {
  tools = new Tools();
  health?: Health;
  resources?: Resources;
  models?: Model[];
  downloads: Download[] = [];
  message?: Message;
  readonly running = new Set<Action>();
  readonly changed: () => void;
  readonly #ask: Ask;
  #refreshes = 0;
  #watching = false;

  constructor(changed: () => void, ask: Ask) {
    this.changed = changed;
    this.#ask = ask;
  }

  /** What the last health check found, unless it failed. */
  get healthy(): Healthy | undefined {
    return this.health?.ok ? this.health : undefined;
  }

  say(message?: Message): void {
    this.message = message;
    this.changed();
  }

  /** A tool's outcome, or an error if it failed. */
  async read(tool: string, input?: Input): Promise<Done> {
    const outcome = await this.tools.complete(tool, input);
    if (outcome.ok) return outcome;
    throw new Error(outcome.ok === false ? causeOf(outcome) : "The cluster is still working on it.");
  }

  async refresh(): Promise<void> {
    const turn = ++this.#refreshes;
    try {
      this.tools = await Tools.discover();
      // The operator's settings or a key without admin rights may withhold any of the extras.
      const [health, resources, models, downloads] = await Promise.all([
        this.tools.complete("server_health"),
        this.#extra<Resources>("get_resources"),
        this.#allModels("list_model_capabilities").catch(() =>
          this.#allModels("list_models").catch(() => undefined),
        ),
        this.#extra<Download[]>("list_downloads"),
      ]);
      if (turn !== this.#refreshes) return;
      Object.assign(this, { health, resources, models, downloads: downloads ?? [] });
      this.changed();
      this.#watch();
    } catch (error) {
      this.say({ tone: "failed", title: "Could not refresh", detail: messageOf(error) });
    }
  }

  async run(action: Action): Promise<void> {
    try {
      const outcome = await this.#callWithConsent(action);
      if (!outcome) return;
      // A stopped download has its message already, and one job's success must not hide another's failure.
      const hidesFailure = outcome.ok !== false && this.message?.tone === "failed";
      if (outcome.state !== "cancelled" && !hidesFailure) this.message = report(action, outcome);
      await this.refresh();
    } catch (error) {
      // The request may well have reached LocalAI.
      this.message = { tone: "failed", title: `Lost track of ${action.subject}`, detail: messageOf(error) };
    } finally {
      this.running.delete(action);
      this.changed();
    }
  }

  /** Undefined if the user says no. A click that destroys is questioned even if the server would not. */
  async #callWithConsent(action: Action): Promise<Settled | undefined> {
    const destroys = this.tools.destroys(action.tool);
    let would = destroys;
    if (!would) {
      const outcome = await this.#call(action, action.input);
      would = outcome.ok === false ? outcome.needs_confirmation?.would : undefined;
      if (!would) return outcome;
    }
    this.running.delete(action);
    this.changed();
    const agreed = await this.#ask(action, would, destroys !== undefined);
    return agreed ? this.#call(action, { ...action.input, confirm: true }) : undefined;
  }

  #call(action: Action, input: Input): Promise<Settled> {
    this.running.add(action);
    this.say(undefined);
    this.#watch();
    return this.tools.complete(action.tool, input);
  }

  /** Polls only while something is under way, since a long chat may hold many consoles. */
  async #watch(): Promise<void> {
    if (this.#watching || !this.tools.has("list_downloads")) return;
    this.#watching = true;
    while (this.downloads.length > 0 || this.running.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const before = this.downloads;
      const now = (await this.#extra<Download[]>("list_downloads")) ?? [];
      this.downloads = now;
      this.changed();
      if (before.some((old) => !now.some(({ job_id }) => job_id === old.job_id))) await this.refresh();
    }
    this.#watching = false;
  }

  #extra<Data>(tool: string): Promise<Data | undefined> {
    return this.read(tool).then(
      ({ data }) => data as Data,
      () => undefined,
    );
  }

  async #allModels(tool: string, offset = 0): Promise<Model[]> {
    const { data, next_offset } = await this.read(tool, { offset });
    const rest = next_offset ? await this.#allModels(tool, next_offset) : [];
    return [...(data as { data: Model[] }).data, ...rest];
  }
}

function report({ words: [verb, , done], subject }: Action, outcome: Settled): Message {
  switch (outcome.ok) {
    case true:
      return { tone: "done", title: `${done} ${subject}` };
    case false:
      return {
        tone: "failed",
        title: `Could not ${verb.toLowerCase()} ${subject}`,
        detail: causeOf(outcome),
      };
    case undefined:
      return { tone: "busy", title: `The cluster is still working on ${subject}` };
  }
}
