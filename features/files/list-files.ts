import type { Context } from "../../runtime/core/feature.js";
import { inField, type Outcome } from "../../runtime/core/outcome.js";
import { identify, typeOfName, UNKNOWN_TYPE } from "../../runtime/files/media-type.js";
import { extentOf, kindOfType } from "./describe.js";
import { statOf } from "./destination.js";
import { type Match, matchesIn, splitGlob } from "./matching.js";
import { type Paging, pageOf } from "./page.js";

const PAGE_SIZE = 25;
const MOST_LISTED = 50_000;

interface Input extends Paging {
  path?: string;
  glob?: string;
  newest?: boolean;
}

export async function listFolder(
  { path: given = ".", glob: pattern, newest, ...paging }: Input,
  context: Context,
): Promise<Outcome & { folder: string }> {
  const { path, glob } = await splitGlob(pattern ? `${given}/${pattern}` : given, context);
  const { matches, folder, tree } = await inField("path", matchesIn(path, glob, MOST_LISTED, context));
  const ordered = newest ? await newestFirst(matches) : matches;
  const foldersFirst = ordered.toSorted((a, b) => Number(b.isFolder) - Number(a.isFolder));
  const row = async (match: Match): Promise<object> => ({
    path: tree.short(match.path),
    ...(match.isFolder ? { kind: "folder" } : await factsOf(match.path)),
  });
  return { folder, ...(await pageOf(foldersFirst, { limit: PAGE_SIZE, ...paging }, row)) };
}

async function newestFirst(matches: Match[]): Promise<Match[]> {
  const times = new Map<Match, number>();
  for (const match of matches) times.set(match, (await statOf(match.path))?.mtimeMs ?? 0);
  return matches.toSorted((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
}

async function factsOf(path: string): Promise<object> {
  // A file that we may not open is still listed.
  const { mimeType } = await identify(path, await typeOfName(path)).catch(() => ({ mimeType: UNKNOWN_TYPE }));
  const [kind, file] = [kindOfType(mimeType), await statOf(path)];
  const modified = file?.mtime.toISOString().slice(0, 10);
  return { kind, size_bytes: file?.size, modified, ...(await extentOf(path, kind)) };
}
