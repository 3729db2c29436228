import type { Context } from "../../runtime/core/feature.js";
import { inField, type Outcome } from "../../runtime/core/outcome.js";
import { identify, typeOfName, UNKNOWN_TYPE } from "../../runtime/files/media-type.js";
import { extentOf, kindOfType } from "./describe.js";
import { statOf } from "./destination.js";
import { type Match, matchesIn, splitGlob } from "./matching.js";
import { type Paging, pageOf } from "./page.js";

const PAGE_SIZE = 30;
const MOST_LISTED = 50_000;

export async function listFolder(
  { path: given = ".", glob: pattern, ...paging }: { path?: string; glob?: string } & Paging,
  context: Context,
): Promise<Outcome & { folder: string }> {
  const { path, glob } = await splitGlob(pattern ? `${given}/${pattern}` : given, context);
  const { matches, folder, tree } = await inField("path", matchesIn(path, glob, MOST_LISTED, context));
  const foldersFirst = matches.toSorted((a, b) => Number(b.isFolder) - Number(a.isFolder));

  const describe = async ({ path: file, isFolder }: Match): Promise<object> => {
    if (isFolder) return { path: tree.short(file), kind: "folder" };
    // A file that we may not open is still listed.
    const { mimeType } = await identify(file, await typeOfName(file)).catch(() => ({
      mimeType: UNKNOWN_TYPE,
    }));
    const kind = kindOfType(mimeType);
    return {
      path: tree.short(file),
      kind,
      size_bytes: (await statOf(file))?.size,
      ...(await extentOf(file, kind)),
    };
  };
  return { folder, ...(await pageOf(foldersFirst, { limit: PAGE_SIZE, ...paging }, describe)) };
}
