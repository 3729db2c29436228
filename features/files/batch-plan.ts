// Which files `each` names, and where each one's outcome goes.

import { extname } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import type { MediaKind } from "../../runtime/core/kinds.js";
import { Failure, inField } from "../../runtime/core/outcome.js";
import { plainPath } from "../../runtime/files/file-root.js";
import { kindOf, typeOfName, UNKNOWN_TYPE } from "../../runtime/files/media-type.js";
import { type Destination, destinationAt } from "./destination.js";
import { type Match, matchesIn, splitGlob } from "./matching.js";

const MOST_FILES = 10_000;
const NAME = "{name}";
/** What Windows, Word and cameras leave in folders. */
const CLUTTER = /(^|\/)(thumbs\.db|desktop\.ini|[^/]+\.aae|~\$[^/]+)$/i;

export interface Item extends Match {
  /** As an argument would name it. */
  file: string;
  /** Absent unless each file has an outcome of its own. */
  destination?: Destination;
}

export interface Plan {
  /** The same for every way of naming these files. */
  source: string;
  items: Item[];
  /** One table for all the files. */
  table?: Destination;
  /** How many files are of a kind that the tool does not take, or are where this batch saves. */
  leftOut: number;
}

export function isOneEach(saveAs: string | undefined): boolean {
  return saveAs?.includes(NAME) ?? false;
}

export async function planBatch(
  each: string,
  kind: MediaKind,
  saveAs: string | undefined,
  context: Context,
): Promise<Plan> {
  const { path, glob } = await splitGlob(each, context);
  const { matches, folder, tree } = await inField("each", matchesIn(path, glob ?? "**", MOST_FILES, context));
  const table =
    saveAs && !isOneEach(saveAs) ? await inField("save_as", destinationAt(saveAs, context)) : undefined;
  const suited: Item[] = [];
  for (const match of matches) {
    // A glob says which files are wanted, but a folder holds all sorts.
    const isWanted = glob !== undefined || (await isOfKind(match.name, kind));
    if (isWanted) suited.push({ ...match, file: tree.short(match.path) });
  }
  const inputs = suited.filter((item) => item.path !== table?.path);
  const items =
    saveAs && !table ? await inField("save_as", withDestinations(inputs, saveAs, context)) : inputs;
  if (items.length === 0) {
    const wanted = kind === "any" || glob ? "file" : `${kind} file`;
    throw new Failure(`each: "${each}" names no ${wanted}. Nothing was sent.`, {
      next: "list_files shows what is there.",
    });
  }
  return { source: `${folder} ${glob ?? ""}`, items, table, leftOut: matches.length - items.length };
}

async function isOfKind(name: string, kind: MediaKind): Promise<boolean> {
  if (CLUTTER.test(name)) return false;
  const mimeType = await typeOfName(name);
  const found = kindOf(mimeType);
  return (
    kind === "any" || mimeType === UNKNOWN_TYPE || found === kind || (kind === "audio" && found === "video")
  );
}

/** `{name}` is a file's path within the folder, without its extension unless two files would then be alike. */
async function withDestinations(all: Item[], template: string, context: Context): Promise<Item[]> {
  const plain = plainPath(template);
  const to = (name: string): Promise<Destination> => destinationAt(plain.split(NAME).join(name), context);
  const stemOf = ({ name }: Item): string => name.slice(0, name.length - extname(name).length);
  const planned: (Item & { destination: Destination })[] = [];
  for (const item of all) planned.push({ ...item, destination: await to(stemOf(item)) });

  // What an earlier run wrote into the same folder is no input.
  const outputs = new Set(
    planned.flatMap(({ path, destination }) => (destination.path === path ? [] : destination.path)),
  );
  const firstRun = planned.filter(({ path }) => !outputs.has(path));
  const stems = new Map<string, number>();
  for (const item of firstRun)
    stems.set(stemOf(item).toLowerCase(), (stems.get(stemOf(item).toLowerCase()) ?? 0) + 1);
  for (const item of firstRun) {
    if (stems.get(stemOf(item).toLowerCase()) === 1) continue;
    item.destination = await to(item.name);
    outputs.add(item.destination.path);
  }
  // Nor is a file that would be its own output, as a caption is once its photo has gone.
  const items = firstRun.filter(({ path, destination }) => !outputs.has(path) && destination.path !== path);
  const inPlace = firstRun.find(({ path, destination }) => destination.path === path);
  if (inPlace && items.length === 0)
    throw new Failure(`that would overwrite ${inPlace.file} itself. Use another folder, or add to the name`);
  return items;
}
