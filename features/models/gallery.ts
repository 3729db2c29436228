import { listInstallableModels, type Response } from "../../generated/operations/list_installable_models.js";
import { sameName } from "../../runtime/core/catalog.js";
import type { Context } from "../../runtime/core/feature.js";

export type Entry = Response[number];

export async function galleryEntries(context: Context): Promise<Entry[]> {
  return (await context.lookUp(listInstallableModels, {})) ?? [];
}

/** The entry that LocalAI takes for an id, which is a name or gallery@name in any letter case. */
export function findEntry(id: string, entries: Entry[]): Entry | undefined {
  const wanted = id.replaceAll("/", "__");
  return entries.find(({ name = "", gallery }) =>
    sameName(wanted, id.includes("@") ? `${gallery?.name}@${name}` : name),
  );
}

export function filesOfEntry({ files }: Entry): string[] {
  return (files ?? []).flatMap(({ filename }) => filename ?? []);
}
