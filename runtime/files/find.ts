// People and models name files loosely. A name that has one meaning is followed, and the call says so.

import { basename, dirname, relative, resolve, sep } from "node:path";
import { unescape as unescapeLeniently } from "node:querystring";
import type { Folders } from "../core/feature.js";
import { isMisspelling, nearest } from "../core/nearest.js";
import { clip, Failure } from "../core/outcome.js";
import { type Entry, entriesAt, isVisiblyUnder, plainPath } from "./file-root.js";
import { type Child, Tree } from "./tree.js";

const LONGEST_PATH = 1024;
/** A search of a larger tree would hold up the error for longer than a guess is worth. */
const MOST_SEARCHED = 20_000;
const MOST_NAMED = 5;

/** Characters that pass for plain ones, each followed by the plain one. */
const LOOK_ALIKES = new Map(
  "‘' ’' “\" ”\" ‐- –- —- −- аa еe оo рp сc уy хx іi οo".split(" ").map(([odd, plain]) => [odd, plain]),
);

export function findFile(given: string, folders: Folders): Promise<Entry> {
  return find(given, "file", folders);
}

export function findFileOrFolder(given: string, folders: Folders): Promise<Entry> {
  return find(given, "file or folder", folders);
}

async function find(given: string, wanted: "file" | "file or folder", folders: Folders): Promise<Entry> {
  const path = plainPath(given);
  let folder: Entry | undefined;
  for (const spelling of new Set([given, path])) {
    for await (const entry of entriesAt(spelling, folders.roots)) {
      if (entry.stats.isFile() || (entry.stats.isDirectory() && wanted !== "file")) return entry;
      if (entry.stats.isDirectory()) folder ??= entry;
    }
  }
  const tree = await Tree.of(folders);
  if (folder) throw await isAFolder(given, folder.path, tree);

  const { meant, similar } = await search(path, wanted, folders, tree);
  const { value: found } = meant.length === 1 ? await entriesAt(meant.join(), tree.roots).next() : {};
  if (found) {
    folders.onNearMiss?.(`"${clip(given, 200)}" was taken to mean ${tree.short(found.path)}.`);
    return found;
  }
  const missing = `no ${wanted} "${clip(given, 200)}" under ${folders.roots.join(" or ")}`;
  const closest = (meant.length > 0 ? meant : similar).slice(0, MOST_NAMED).map((one) => tree.short(one));
  if (closest.length > 0) throw new Failure(`${missing}. Closest: ${closest.join(", ")}`);
  throw new Failure(`${missing}. Dotfiles and other folders are off limits (LOCALAI_MCP_FILE_ROOT)`, {
    next: "list_files shows what is there. A file may also be an http(s) URL, a data: URI or base64:<data>.",
  });
}

async function isAFolder(given: string, folder: string, tree: Tree): Promise<Failure> {
  const names: string[] = [];
  for await (const { path } of tree.walk(folder, 1)) names.push(basename(path));
  const some = names.sort().slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");
  const holds = names.length > 0 ? `that holds ${names.length}: ${some}` : "and is empty";
  return new Failure(`"${clip(given, 200)}" is a folder ${holds}`, {
    next: "Name one file, or give the folder as each to run once for every file.",
  });
}

interface Candidates {
  /** Paths that differ only in spelling or in their folder. One alone is taken. */
  meant: string[];
  /** Paths that are only ever suggested. */
  similar: string[];
}

async function search(path: string, wanted: string, { roots }: Folders, tree: Tree): Promise<Candidates> {
  if (path.length > LONGEST_PATH) return { meant: [], similar: [] };
  const suits = ({ isFolder }: Child): boolean => !isFolder || wanted !== "file";
  const homes = [...roots, ...tree.roots].filter((root) => isVisiblyUnder(root, resolve(root, path)));
  for (const root of new Set(homes)) {
    const respelt = (await matchSegments(root, relative(root, resolve(root, path)), tree)).filter(suits);
    if (respelt.length > 0) return { meant: respelt.map((child) => child.path), similar: [] };
  }

  const name = folded(basename(path));
  const { children, isWhole } = await survey(tree);
  const paths = children.filter(suits).map((child) => child.path);
  const namesakes = paths.filter((other) => folded(basename(other)) === name);
  // The name may well mean another file if it is outside the roots or in a folder that is really there, as
  // with each client's contract.pdf. And a namesake may lie in the part that was not searched.
  const parents = tree.roots.map((root) => folded(dirname(resolve(root, path))));
  const isInRealFolder = children.some((child) => child.isFolder && parents.includes(folded(child.path)));
  if (homes.length > 0 && !isInRealFolder && isWhole && namesakes.length > 0)
    return { meant: namesakes, similar: [] };
  const stem = (file: string): string => file.replace(/\.[^.]*$/, "");
  const isLike = (other: string): boolean => isMisspelling(stem(name), other) || other.includes(stem(name));
  const misspelt = paths.filter((other) => isLike(stem(basename(other).toLowerCase())));
  return { meant: [], similar: namesakes.length > 0 ? namesakes : nearest(path, misspelt, MOST_NAMED) };
}

/** Follows a path down from a root, taking every name that reads the same as the next segment. */
async function matchSegments(root: string, path: string, tree: Tree): Promise<Child[]> {
  let matches: Child[] = [{ path: root, isFolder: true }];
  for (const segment of path.split(sep).map(folded)) {
    const folders = matches.filter(({ path: folder, isFolder }) => isFolder && tree.mayList(folder));
    matches = [];
    for (const folder of folders) {
      for await (const child of tree.walk(folder.path, 1)) {
        if (folded(basename(child.path)) === segment) matches.push(child);
      }
    }
  }
  return matches;
}

async function survey(tree: Tree): Promise<{ children: Child[]; isWhole: boolean }> {
  const children = new Map<string, Child>();
  for (const root of tree.roots.slice(0, -1).filter((folder) => tree.mayList(folder))) {
    for await (const child of tree.walk(root)) {
      if (children.set(child.path, child).size >= MOST_SEARCHED)
        return { children: [...children.values()], isWhole: false };
    }
  }
  return { children: [...children.values()], isWhole: true };
}

/** A name without the differences that a reader does not see or a typist does not make. */
function folded(name: string): string {
  const letters = unescapeLeniently(name).normalize("NFKD").toLowerCase();
  return letters
    .replaceAll(/[\u0300-\u036f\p{Cf}]/gu, "")
    .replaceAll(/[^ -~]/g, (character) => LOOK_ALIKES.get(character) ?? character)
    .replaceAll(/\s+/g, " ")
    .trim();
}
