import { Catalog } from "../core/catalog.js";
import type {
  Around,
  Folders,
  Guidance,
  Hook,
  Mounts,
  Prompt,
  StreamReducer,
  Tool,
} from "../core/feature.js";
import type { Media } from "../core/media.js";
import type { StreamFormat } from "../core/operation.js";
import { BEFORE_REPEATING, Failure } from "../core/outcome.js";
import { dataFolder, type Settings } from "../core/settings.js";
import type { Consent } from "../core/tool.js";
import { holdsHome } from "../files/file-root.js";
import type { Holdings } from "../files/holdings.js";
import type { Client } from "../localai/client.js";
import type { Sent } from "./interruption.js";

/** Everything particular that the runtime serves. The app hands it over; the runtime imports none of it. */
export interface Parts {
  tools: Tool[];
  /** Of several hooks on one operation, the first is the outermost. */
  hooks(): Promise<Hook[]>;
  /** Gives `save_as`, `each` and `input_file` their behaviour, in every tool that takes them. */
  withUserFiles(): Promise<Around>;
  reducers: Record<StreamFormat, () => StreamReducer>;
  guidance: Guidance;
  prompts(catalog: Catalog): Promise<Prompt[]>;
  mount(settings: Settings, catalog: Catalog<Tool>): Promise<Mounts>;
}

/** What all calls in one process share. */
export interface Services {
  parts: Parts;
  settings: Settings;
  catalog: Catalog<Tool>;
  folders: Folders;
  /** The calls under way, including those that have already answered `pending`. */
  running: Map<AbortController, Promise<unknown>>;
  /** Only door.ts may use this. */
  client(): Promise<Client>;
  /** Other MCP servers, when the settings name a file of them. */
  mounts?: Promise<Mounts>;
  /** A client's next call may reach another process, as it can over HTTP. */
  hasPeers?: boolean;
}

/** One call on its way through the pipeline. Features see only the `Context` that is made from it. */
export interface Call extends Services {
  toolName: string;
  signal: AbortSignal;
  consent?: Consent;
  /** When to stop waiting and answer `pending`, on the clock of `performance.now()`. */
  deadline: number;
  /** Files that a hook or tool has in hand, by the reference that it was given for each. */
  heldFiles: Map<string, Media>;
  holdings: Holdings;
  /** What the call has set going, in order. */
  sent: Sent[];
  /** The limit on calls had been reached when this one came. */
  overLimit: boolean;
  /** The caller is a program, so an answer that cannot be saved need not be cut. */
  takesAnyLength?: boolean;
  progress(message: string, percent?: number): void;
}

/** Give `workingDirectory` where the caller shares it with us, as over stdio, to make its files readable. */
export function createServices(parts: Parts, settings: Settings, workingDirectory?: string): Services {
  const defaultRoots = [workingDirectory ?? [], dataFolder()].flat().filter((folder) => !holdsHome(folder));
  const catalog = new Catalog(parts.tools, settings);
  let client: Promise<Client> | undefined;
  return {
    parts,
    settings,
    catalog,
    folders: { roots: [...(settings.fileRoot ? [settings.fileRoot] : defaultRoots), settings.outputDir] },
    running: new Map(),
    // got is slow to load, so the first request loads it.
    client: () => (client ??= import("../localai/client.js").then(({ Client }) => Client.create(settings))),
    mounts: settings.servers ? parts.mount(settings, catalog) : undefined,
  };
}

/** The same services for many clients and processes at once, as over HTTP. */
export function shared(services: Services): Services {
  const folders = { ...services.folders, hidesOutputs: !services.settings.shareOutputs };
  return { ...services, folders, hasPeers: true };
}

export function tooManyCalls({ maxConcurrentCalls }: Settings): Failure {
  return new Failure(
    `${maxConcurrentCalls} calls are already running (LOCALAI_MCP_MAX_CONCURRENT_CALLS). Try again shortly.`,
  );
}

/** Lets running calls finish for up to `graceSeconds`, then stops the rest and records why. */
export async function closeServices({ running, mounts }: Services, graceSeconds = 0): Promise<void> {
  const timer = setTimeout(() => {
    const reason = new Failure("The server shut down before this call finished.", { next: BEFORE_REPEATING });
    for (const controller of running.keys()) controller.abort(reason);
  }, graceSeconds * 1000);
  while (running.size > 0) await Promise.allSettled(running.values());
  clearTimeout(timer);
  await (await mounts)?.close();
}
