import { existsSync, realpathSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { Failure } from "../core/outcome.js";

/**
 * Finds a file under one of the roots, after resolving links. A path outside them gets the same
 * answer whether or not it exists.
 */
export async function findUnderRoots(
  given: string,
  roots: string[],
): Promise<{ path: string; size: number }> {
  const wanted = given.replace(/^~(?=[\\/])/, homedir());
  // An accent is one character on most systems, and two in names that came from a Mac.
  const spellings = [wanted, wanted.normalize("NFC"), wanted.normalize("NFD")];
  const realRoots = await Promise.all(roots.map((root) => realpath(root).catch(() => root)));
  for (const candidate of new Set(roots.flatMap((root) => spellings.map((name) => resolve(root, name))))) {
    // On Windows, merely looking at a network path logs in to that host.
    if (candidate.startsWith("\\\\") && !roots.some((root) => isVisiblyUnder(root, candidate))) continue;
    const path = await realpath(candidate).catch(() => undefined);
    if (!path || !realRoots.some((root) => isVisiblyUnder(root, path))) continue;
    const file = await stat(path);
    if (file.isFile()) return { path, size: file.size };
  }
  throw new Failure(
    `no file "${given.slice(0, 200)}" under ${roots.join(" or ")}. Dotfiles and other folders are off limits ` +
      "(LOCALAI_MCP_FILE_ROOT). Give a path there, an http(s) URL, a data: URI or base64:<data>",
  );
}

/** True for the home folder and any above it, which are never readable unless the operator names them. */
export function holdsHome(folder: string): boolean {
  const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);
  const toHome = relative(real(folder), real(homedir()));
  return toHome.split(sep)[0] !== ".." && !isAbsolute(toHome);
}

function isVisiblyUnder(root: string, path: string): boolean {
  const inside = relative(root, path);
  // A leading dot rules out `..` and dotfiles alike.
  return !isAbsolute(inside) && !inside.split(sep).some((segment) => segment.startsWith("."));
}
