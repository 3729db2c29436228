import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, relative, sep } from "node:path";
import type { Mounts } from "../../features/mounts/mounts.js";
import { Catalog } from "../core/catalog.js";
import { BEFORE_REPEATING } from "../core/outcome.js";
import { dataFolder, type Settings } from "../core/settings.js";
import type { Client } from "../localai/client.js";

/** What all calls in one process share. Nothing here outlives the process, or needs to. */
export interface Services {
  settings: Settings;
  catalog: Catalog;
  /** The folders that file arguments may be read from, in the order a relative path tries them. */
  fileRoots: string[];
  /** The calls under way, including those that have already answered `pending`. */
  running: Map<AbortController, Promise<unknown>>;
  client(): Promise<Client>;
  /** Other MCP servers, when the settings name a file of them. */
  mounts?: Promise<Mounts>;
}

/** `workingDirectory` is given where the caller shares it with us, as over stdio. */
export function createServices(settings: Settings, workingDirectory?: string): Services {
  const defaultRoots = [workingDirectory ?? [], dataFolder()].flat().filter((folder) => !holdsHome(folder));
  const catalog = new Catalog(settings);
  let client: Promise<Client> | undefined;
  return {
    settings,
    catalog,
    fileRoots: [...(settings.fileRoot ? [settings.fileRoot] : defaultRoots), settings.outputDir],
    running: new Map(),
    client: () => (client ??= import("../localai/client.js").then(({ Client }) => Client.create(settings))),
    mounts: settings.servers
      ? import("../../features/mounts/mounts.js").then(({ mount }) => mount(settings, catalog))
      : undefined,
  };
}

/** Lets running calls finish for up to `graceSeconds`, then stops the rest and records why. */
export async function closeServices({ running, mounts }: Services, graceSeconds = 0): Promise<void> {
  const timer = setTimeout(() => {
    const reason = new Error(`The server shut down before this call finished. ${BEFORE_REPEATING}`);
    for (const controller of running.keys()) controller.abort(reason);
  }, graceSeconds * 1000);
  while (running.size > 0) await Promise.allSettled(running.values());
  clearTimeout(timer);
  await (await mounts)?.close();
}

/** Mounting runs in the background, so a malformed file is looked for first, while it can still stop start-up. */
export async function checkServersFile({ servers }: Settings): Promise<void> {
  if (servers)
    await (await import("../../features/mounts/servers-file.js")).readServersFile(servers, process.env);
}

export function holdsHome(folder: string): boolean {
  const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);
  const toHome = relative(real(folder), real(homedir()));
  return toHome.split(sep)[0] !== ".." && !isAbsolute(toHome);
}
