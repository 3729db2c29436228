import { basename, relative, sep } from "node:path";
import picomatch from "picomatch";
import type { Context } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { entriesAt, plainPath } from "../../runtime/files/file-root.js";
import { findFileOrFolder } from "../../runtime/files/find.js";
import { type Child, Tree } from "../../runtime/files/tree.js";

const MOST_VISITED = 200_000;
/** Each wildcard multiplies the time that a long name can take to match. */
const MOST_WILDCARDS = 6;
const LONGEST_GLOB = 500;

export interface Match extends Child {
  /** Its path within the folder that was searched. */
  name: string;
}

const byName = new Intl.Collator("en", { numeric: true });

export function inNameOrder(one: string, other: string): number {
  return byName.compare(one, other);
}

/** Splits `photos/*.jpg` into its folder and its glob. A name that exists is no glob. */
export async function splitGlob(
  given: string,
  { folders }: Context,
): Promise<{ path: string; glob?: string }> {
  const plain = plainPath(given);
  // Brackets alone make no glob, since folders are often named like "Trip [2024]".
  const [, folder = ".", glob] = /^(?:([^*?{]*)\/)?([^/]*[*?{].*)$/s.exec(plain.replaceAll(sep, "/")) ?? [];
  const isName = !glob || !(await entriesAt(plain, folders.roots).next()).done;
  return isName ? { path: given } : { path: folder || "/", glob };
}

/**
 * What a folder holds, by name: the files that match `glob` in any letter case, or without one all that is
 * directly in it. A file stands for itself. Throws as soon as more than `most` match.
 */
export async function matchesIn(
  path: string,
  glob: string | undefined,
  most: number,
  { folders, signal }: Context,
): Promise<{ matches: Match[]; folder: string; tree: Tree }> {
  const [top, tree] = await Promise.all([findFileOrFolder(path, folders), Tree.of(folders)]);
  if (top.stats.isFile())
    return {
      matches: [{ path: top.path, name: basename(top.path), isFolder: false }],
      folder: top.path,
      tree,
    };

  const isMatch = glob === undefined ? undefined : matcherFor(glob);
  const depth = glob?.includes("**") ? undefined : (glob ?? "").split("/").length;
  const matches: Match[] = [];
  let visited = 0;
  for await (const child of tree.walk(top.path, depth)) {
    signal.throwIfAborted();
    const name = relative(top.path, child.path).replaceAll(sep, "/");
    if (!isMatch || (!child.isFolder && isMatch(name.normalize()))) matches.push({ ...child, name });
    if (matches.length > most || ++visited > MOST_VISITED) {
      const excess =
        matches.length > most ? `${most} files match` : `${MOST_VISITED} would have to be looked at`;
      throw new Failure(`more than ${excess}`, { next: "Name a smaller folder, or a narrower glob." });
    }
  }
  return { matches: matches.sort((a, b) => inNameOrder(a.name, b.name)), folder: top.path, tree };
}

function matcherFor(glob: string): (name: string) => boolean {
  if (glob.length > LONGEST_GLOB || (glob.match(/\*+/g) ?? []).length > MOST_WILDCARDS)
    throw new Failure(`a glob may have ${LONGEST_GLOB} characters and ${MOST_WILDCARDS} wildcards at most`);
  // Round brackets are common in names, and in a glob the library would take them for a regular expression.
  const literal = glob.normalize().replaceAll(/[()|+]/g, "\\$&");
  return picomatch(literal, { nocase: true, noextglob: true, nonegate: true });
}
