import { listAvailableBackends } from "../../generated/operations/list_available_backends.js";
import { sameName } from "../../runtime/core/catalog.js";
import type { Context } from "../../runtime/core/feature.js";

export interface GalleryId {
  name: string;
  gallery?: string;
}

export interface GalleryEntry extends Required<GalleryId> {
  alias?: string;
  /** The builds from which a meta backend picks one for the hardware. Undefined for a build. */
  builds?: string[];
}

/** Reads `name` or `gallery@name`. */
export function parseId(id: string): GalleryId {
  const at = id.lastIndexOf("@");
  return at < 0 ? { name: id } : { gallery: id.slice(0, at), name: id.slice(at + 1) };
}

/** What the galleries offer for this hardware, in the order in which LocalAI searches them. */
export async function galleryEntries(context: Context): Promise<GalleryEntry[]> {
  const rows = (await context.lookUp(listAvailableBackends, {})) ?? [];
  return rows.map(({ name = "", gallery, alias, uri, capabilities }) => ({
    name,
    gallery: gallery?.name ?? "",
    alias,
    // Most builds repeat their meta backend's capabilities, so only the missing uri tells the two apart.
    builds: capabilities && !uri ? Object.values(capabilities) : undefined,
  }));
}

/** The entry that LocalAI would take. It ignores case. */
export function findEntry({ name, gallery }: GalleryId, entries: GalleryEntry[]): GalleryEntry | undefined {
  return entries.find(
    (entry) => sameName(entry.name, name) && (gallery === undefined || sameName(entry.gallery, gallery)),
  );
}
