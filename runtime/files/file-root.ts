import { existsSync, realpathSync, type Stats } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const IN_QUOTES = /^["'`“‘](.+)["'`”’]$/s;

/** A file or folder that may be read, by its path with all links resolved. */
export interface Entry {
  path: string;
  stats: Stats;
}

/** Every file and folder of this name under the roots. What is outside them is treated as absent. */
export async function* entriesAt(given: string, roots: string[]): AsyncGenerator<Entry> {
  const wanted = withHome(given);
  // An accent is one character on most systems, and two in names that came from a Mac.
  const spellings = [wanted, wanted.normalize("NFC"), wanted.normalize("NFD")];
  const realRoots = await Promise.all(roots.map(realOrAsGiven));
  for (const candidate of new Set(roots.flatMap((root) => spellings.map((name) => resolve(root, name))))) {
    // On Windows, merely looking at a network path logs in to that host.
    if (candidate.startsWith("\\\\") && !roots.some((root) => isVisiblyUnder(root, candidate))) continue;
    const path = await realpath(candidate).catch(() => undefined);
    if (path && realRoots.some((root) => isVisiblyUnder(root, path))) yield { path, stats: await stat(path) };
  }
}

export async function fileAt(given: string, roots: string[]): Promise<Entry | undefined> {
  for await (const entry of entriesAt(given, roots)) if (entry.stats.isFile()) return entry;
  return undefined;
}

/** The path that someone meant who put it in quotes, made a URL of it, or wrote it as on Windows. */
export function plainPath(given: string): string {
  const bare = given.trim().replace(IN_QUOTES, "$1").trim();
  return /^file:/i.test(bare)
    ? fileURLToPath(bare)
    : withHome(bare.replaceAll("\\ ", " ").replaceAll("\\", sep));
}

/** The shortest way to name a readable file in an argument. */
export function shortPath(path: string, realRoots: string[]): string {
  const [first = ""] = realRoots;
  return isVisiblyUnder(first, path) ? relative(first, path).replaceAll(sep, "/") || "." : path;
}

export function realOrAsGiven(folder: string): Promise<string> {
  return realpath(folder).catch(() => folder);
}

/** True for the home folder and any above it, which are never readable unless the operator names them. */
export function holdsHome(folder: string): boolean {
  const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);
  const toHome = relative(real(folder), real(homedir()));
  return toHome.split(sep)[0] !== ".." && !isAbsolute(toHome);
}

export function isVisiblyUnder(root: string, path: string): boolean {
  const inside = relative(root, path);
  // A leading dot rules out `..` and dotfiles alike.
  return !isAbsolute(inside) && !inside.split(sep).some((segment) => segment.startsWith("."));
}

function withHome(path: string): string {
  return path.replace(/^~(?=[\\/])/, homedir());
}
