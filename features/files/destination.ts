// Where `save_as` may write, and writing there without destroying anything that the user did not give up.

import { constants, type Stats } from "node:fs";
import { access, chmod, lstat, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { clip, Failure } from "../../runtime/core/outcome.js";
import { isVisiblyUnder, plainPath } from "../../runtime/files/file-root.js";
import { type Content, Unwritable, writeAtomically } from "../../runtime/files/outputs.js";
import { inTurn } from "../turns.js";
import { extensionOf } from "./formats.js";

const LONGEST_NAME_BYTES = 255;
/** Control characters anywhere, and on Windows what names a stream, a device or a wildcard. */
const NOT_IN_A_NAME =
  process.platform === "win32" ? /[\p{Cc}<>:"|?*]|^(con|prn|aux|nul|com\d|lpt\d)\./iu : /\p{Cc}/u;

export interface Destination {
  /** With links resolved. */
  path: string;
  /** What is there now. */
  existing?: Stats;
}

/** Says whether a file is still the same as when it was last looked at. */
export function stampOf(file: Pick<Stats, "size" | "mtimeMs"> | undefined): string | undefined {
  return file && `${file.size} ${file.mtimeMs}`;
}

export function statOf(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** Checks a path without writing anything, not even its folders. */
export async function destinationAt(given: string, { folders, settings }: Context): Promise<Destination> {
  const roots = settings.readOnly ? [settings.outputDir] : folders.roots;
  const wanted = resolve(roots[0] ?? "", plainPath(given));
  const name = basename(wanted);
  if (NOT_IN_A_NAME.test(name) || Buffer.byteLength(name) > LONGEST_NAME_BYTES)
    throw new Failure(`"${clip(name, 80)}" cannot be a file's name`);

  const realRoots = await Promise.all(roots.map(async (root) => (await followLinks(root)).path));
  const isInside = (path: string): boolean =>
    [...roots, ...realRoots].some((root) => isVisiblyUnder(root, path));
  // Judged by its spelling first, so that nothing outside the roots is even looked at.
  const { path, nearest } = isInside(wanted) ? await followLinks(wanted) : { path: wanted, nearest: "" };
  if (!nearest || !isInside(path) || extensionOf(path) !== extensionOf(wanted)) {
    const rule = settings.readOnly
      ? "This server is read-only (LOCALAI_MCP_READ_ONLY)"
      : "LOCALAI_MCP_FILE_ROOT";
    throw new Failure(`the path must stay under ${roots[0]}, links too, and hold no dotfile (${rule})`);
  }

  const found = await stat(nearest);
  const exists = nearest === path;
  if (exists && !found.isFile()) throw new Failure(`${path} is a folder. Add a file's name`);
  if (!exists && !found.isDirectory()) throw new Failure(`${nearest} is a file, not a folder`);
  for (const place of exists ? [path, dirname(path)] : [nearest]) {
    await access(place, constants.W_OK).catch(() =>
      Promise.reject(new Failure(`${place} cannot be written`)),
    );
  }
  return { path, existing: exists ? found : undefined };
}

/** A path with the links of its existing part resolved. `nearest` is that part, or empty if a link leads nowhere. */
async function followLinks(path: string): Promise<{ path: string; nearest: string }> {
  if (await lstat(path).catch(() => undefined)) {
    const real = await realpath(path).catch(() => "");
    return { path: real || path, nearest: real };
  }
  if (dirname(path) === path) return { path, nearest: "" };
  const parent = await followLinks(dirname(path));
  return { ...parent, path: join(parent.path, basename(path)) };
}

/** A generation takes long, and the user gave up only what was there before it. */
export async function changedMeanwhile({ path, existing }: Destination): Promise<Failure | undefined> {
  const isSame = stampOf(await statOf(path)) === stampOf(existing) && (await followLinks(path)).path === path;
  return isSame
    ? undefined
    : new Failure(`${path} was made or changed in the meantime, and is left as it is.`);
}

/** Writes the whole file or nothing. */
export async function writeTo(destination: Destination, content: Content, context: Context): Promise<Stats> {
  const { path, existing } = destination;
  const folder = dirname(path);
  const takeName = async (draft: string): Promise<string> => {
    const change = await changedMeanwhile(destination);
    if (change) throw change;
    if (existing) await chmod(draft, existing.mode);
    return basename(path);
  };
  await inTurn(`file ${path}`, context.uninterrupted(), () =>
    writeAtomically(folder, content, takeName),
  ).catch((error: unknown) => {
    throw error instanceof Unwritable ? new Failure(`Could not write ${path} (${error.code}).`) : error;
  });
  return stat(path);
}
