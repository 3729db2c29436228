import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** All of these are the same test backend, under different names. */
export const BACKEND = "weightless";
export const UNINSTALLED_BACKEND = "extra-backend";
export const OUTDATED_BACKEND = "old-backend";
/** Installed, but its download from the gallery fails. */
export const UNREACHABLE_BACKEND = "unreachable-backend";
/** Shaped like llama-cpp in LocalAI's own gallery: the build has the name of its meta backend as an alias. */
export const META_BACKEND = "meta-backend";
export const META_BUILD = "cpu-meta-backend";
/** LocalAI itself chooses the last two: for a vector store, and for an imported GGUF file. */
export const INSTALLED_BACKENDS = [
  BACKEND,
  OUTDATED_BACKEND,
  UNREACHABLE_BACKEND,
  "local-store",
  "llama-cpp",
];
export const INSTALLED_VERSION = "1.0.0";

/** Lays out a backend as a gallery would have installed it. */
export function writeBackend(folder: string, name: string, launcher: string): string {
  const home = join(folder, name);
  mkdirSync(home, { recursive: true });
  copyFileSync(launcher, join(home, "run.sh"));
  writeFileSync(join(home, "metadata.json"), JSON.stringify({ name, version: INSTALLED_VERSION }));
  return home;
}
