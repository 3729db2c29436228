import { EventEmitter, once } from "node:events";
import { type Catalog, sameName } from "../../runtime/core/catalog.js";
import type { Mounts, MountsHealth, Tool } from "../../runtime/core/feature.js";
import { nearest } from "../../runtime/core/nearest.js";
import { Failure, messageOf } from "../../runtime/core/outcome.js";
import type { Settings } from "../../runtime/core/settings.js";
import { changesNothing } from "../../runtime/core/tool.js";
import { asTool, isForModels } from "./as-tool.js";
import { MOUNTED_MARK, MountedServer } from "./server.js";
import { type Entries, readServersFile } from "./servers-file.js";

/** Discovery starts this late unless a call needs it sooner, so that it does not slow the host's first requests. */
const HEAD_START_MS = 500;
/** How long after discovery begins the gateway still waits for a slow server. */
const PATIENCE_MS = 5000;
const RETRY_AFTER_MS = 30_000;

interface Mount {
  name: string;
  state: "starting" | "ready" | "failed" | "skipped" | "denied";
  tools: Tool[];
  server?: MountedServer;
  reason?: string;
  /** When a failed server may be asked again. Unset while it is being asked. */
  retryAt?: number;
}

/** Never rejects: a file that cannot be read is reported, and our own tools go on working. */
export async function mount(settings: Settings, catalog: Catalog<Tool>): Promise<Mounts> {
  if (process.env[MOUNTED_MARK]) {
    return new MountedServers(
      new Map(),
      settings,
      catalog,
      "This server is itself mounted, and so mounts no others.",
    );
  }
  return readServersFile(settings.servers, process.env).then(
    (entries) => new MountedServers(entries, settings, catalog),
    (error: unknown) => new MountedServers(new Map(), settings, catalog, messageOf(error)),
  );
}

/** Finds the tools of the servers in the operator's file, and keeps the catalog in step with them. */
class MountedServers implements Mounts {
  readonly #mounts: Mount[];
  readonly #catalog: Catalog<Tool>;
  readonly #fileError?: string;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #headStart = setTimeout(() => this.#begin(), HEAD_START_MS).unref();
  /** While `patient`, calls wait for servers that are still starting. Later they go on without them. */
  #phase: "idle" | "patient" | "impatient" | "closed" = "idle";

  constructor(entries: Entries, settings: Settings, catalog: Catalog<Tool>, fileError?: string) {
    this.#catalog = catalog;
    this.#fileError = fileError;
    this.#mounts = [...entries].map(([name, entry]): Mount => {
      if (settings.denyTools.some((word) => word === "*" || sameName(word, name)))
        return { name, state: "denied", tools: [] };
      if (!("skipped" in entry)) {
        return { name, state: "starting", tools: [], server: new MountedServer(name, entry, settings) };
      }
      warn(`The mounted server "${name}" is skipped: ${entry.skipped}.`);
      return { name, state: "skipped", tools: [], reason: entry.skipped };
    });
    if (fileError) warn(fileError);
  }

  async discover(signal: AbortSignal): Promise<{ missing_servers: string } | undefined> {
    await this.#until(() => this.#phase !== "patient", signal);
    const missing = this.#mounts.filter(({ state }) => state === "starting" || state === "failed");
    const gaps = this.#fileError ?? missing.map(({ name, state }) => `${name} (${state})`).join(", ");
    return gaps ? { missing_servers: gaps } : undefined;
  }

  settled(): Promise<void> {
    return this.#until(() => false, new AbortController().signal);
  }

  async prepareFor(name: string, signal: AbortSignal): Promise<void> {
    const own = this.#catalog.findOwn(name);
    if (own && (changesNothing(own) || own.listed === "always")) return;
    await this.#until(() => {
      if (this.#phase !== "patient") return this.#catalog.find(name) !== undefined;
      return this.#unmatchedDenials().length === 0 && (own !== undefined || this.#isSettledName(name));
    }, signal);

    const mistake = this.#denyListMistake();
    // Every server has answered, so the unmatched word is a typo. It may have been meant to deny this call.
    if (mistake && this.#mounts.every(({ state }) => state === "ready")) {
      throw new Failure(`${mistake} Until the operator mends that, ${name.slice(0, 80)} is refused.`);
    }
  }

  async health(signal: AbortSignal): Promise<MountsHealth> {
    await this.discover(signal);
    const { all, hidden } = this.#catalog;
    const mounted = this.#mounts.map(({ name, state, tools, reason }) => {
      const overridden = tools.filter((tool) => !all.includes(tool)).map((tool) => tool.name);
      return {
        name,
        state,
        reason,
        ...(state === "ready" && { tools: tools.filter((tool) => hidden.includes(tool)).length }),
        ...(overridden.length > 0 && { overridden }),
      };
    });
    return { mounted_servers: mounted, settings_error: this.#fileError ?? this.#denyListMistake() };
  }

  async close(): Promise<void> {
    this.#phase = "closed";
    clearTimeout(this.#headStart);
    await Promise.all(this.#mounts.map(({ server }) => server?.close()));
  }

  /** Returns when the condition holds, or no server is still starting. */
  async #until(condition: () => boolean, signal: AbortSignal): Promise<void> {
    this.#begin();
    for (const one of this.#mounts) if (one.retryAt && one.retryAt <= Date.now()) void this.#ask(one);
    while (this.#isStarting() && !condition()) await once(this.#events, "change", { signal });
  }

  #begin(): void {
    if (this.#phase !== "idle") return;
    this.#phase = "patient";
    setTimeout(() => {
      if (this.#phase === "patient") this.#phase = "impatient";
      this.#events.emit("change");
    }, PATIENCE_MS).unref();
    void Promise.all(this.#mounts.map((one) => this.#ask(one))).then(() => {
      const mistake = this.#denyListMistake();
      if (mistake && this.#phase !== "closed") warn(mistake);
    });
  }

  async #ask(one: Mount): Promise<void> {
    const { server } = one;
    if (!server) return;
    one.retryAt = undefined;
    try {
      const tools = (await server.listTools()).filter(isForModels).map((tool) => asTool(tool, server));
      Object.assign(one, { state: "ready", tools, reason: undefined });
      const byName = new Map(this.#offered().map((tool) => [tool.name, tool]));
      this.#catalog.mount([...byName.values()].filter(({ name }) => !this.#catalog.findOwn(name)));
    } catch (error) {
      if (one.state === "starting" && this.#phase !== "closed") warn(messageOf(error));
      Object.assign(one, { state: "failed", reason: messageOf(error), retryAt: Date.now() + RETRY_AFTER_MS });
    }
    this.#events.emit("change");
  }

  #offered(): Tool[] {
    return this.#mounts.flatMap(({ tools }) => tools);
  }

  #isStarting(): boolean {
    return this.#mounts.some(({ state }) => state === "starting");
  }

  /** Whether a server offers this tool, and none later in the file could still override it. */
  #isSettledName(name: string): boolean {
    const last = this.#mounts.findLast(
      ({ state, tools }) => state === "starting" || tools.some((tool) => tool.name === name),
    );
    return last?.state === "ready";
  }

  #unmatchedDenials(): string[] {
    const { foreignDenials } = this.#catalog;
    return foreignDenials.filter(
      (word) => ![...this.#mounts, ...this.#offered()].some(({ name }) => sameName(word, name)),
    );
  }

  #denyListMistake(): string | undefined {
    const names = (): string[] => [...this.#catalog.all, ...this.#mounts].map(({ name }) => name);
    const words = this.#unmatchedDenials().map(
      (word) => `"${word}" (closest: ${nearest(word, names(), 3).join(", ")})`,
    );
    if (words.length === 0) return undefined;
    return `LOCALAI_MCP_DENY_TOOLS: no known tool, group or mounted server is named ${words.join(" or ")}.`;
  }
}

function warn(message: string): void {
  console.error(`localai-mcp: ${message}`);
}
