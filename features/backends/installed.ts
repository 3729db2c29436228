// LocalAI lists three kinds of name as installed. A build is a folder with a program (cpu-llama-cpp). An alias
// is a second name that builds declare (llama-cpp). A meta backend is a folder that only points to a build,
// and it is missing from the list while an alias has the same name.

import { listBackends } from "../../generated/operations/list_backends.js";
import type { Context } from "../../runtime/core/feature.js";

export interface Installed {
  name: string;
  /** The name that it was installed under, which a renamed folder keeps. */
  galleryName?: string;
  alias?: string;
  /** The build that a meta backend points to. */
  metaFor?: string;
  program?: string;
  isSystem: boolean;
  /** The workers that have it, on a cluster. A cluster reports no `alias`, `metaFor` or `program`. */
  workers: string[];
}

export async function installedBackends(context: Context): Promise<Installed[]> {
  const rows = (await context.lookUp(listBackends, {})) ?? [];
  return rows.map(({ Name = "", Metadata, RunFile, IsSystem = false, nodes }) => ({
    name: Name,
    galleryName: Metadata?.name,
    alias: Metadata?.alias,
    metaFor: Metadata?.meta_backend_for,
    program: RunFile,
    isSystem: IsSystem,
    workers: (nodes ?? []).map(({ node_name }) => String(node_name)),
  }));
}

export function findBackend(name: string, installed: Installed[]): Installed | undefined {
  return installed.find((backend) => backend.name === name);
}

/** The builds that declare this alias, unless the name is itself a build. */
export function buildsWithAlias(alias: string, installed: Installed[]): Installed[] {
  if (findBackend(alias, installed)?.galleryName === alias) return [];
  return installed.filter((backend) => backend.alias === alias && backend.name !== alias);
}

/** The folder whose program LocalAI runs for this name. */
export function buildBehind(name: string, installed: Installed[]): string {
  const backend = findBackend(name, installed);
  const chosen = buildsWithAlias(name, installed).find(({ program }) => program === backend?.program);
  return backend?.metaFor ?? chosen?.name ?? name;
}

/** Whether this is a meta backend whose build is gone. */
export function isOrphan({ metaFor }: Installed, installed: Installed[]): boolean {
  return metaFor !== undefined && !findBackend(metaFor, installed);
}

/** The workers that have this backend. There are none unless LocalAI is a cluster. */
export function workersWith(name: string, installed: Installed[]): string[] {
  return findBackend(name, installed)?.workers ?? [];
}
