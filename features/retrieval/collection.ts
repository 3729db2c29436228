import { distance } from "fastest-levenshtein";
import { createCollection } from "../../generated/operations/create_collection.js";
import { listCollections } from "../../generated/operations/list_collections.js";
import type { Context } from "../../runtime/core/feature.js";
import { nearest } from "../../runtime/core/nearest.js";
import { Failure } from "../../runtime/core/outcome.js";

/** Creates a collection that is missing, unless its name looks like a slip for another's. Says whether it did. */
export async function createIfMissing(name: string, context: Context): Promise<boolean> {
  const existing = (await context.lookUp(listCollections, {}))?.collections ?? [];
  if (existing.includes(name)) return false;
  const meant = existing.filter((other) => isSlip(name, other));
  if (meant.length > 0) {
    throw new Failure(
      `There is no collection "${name}". Closest: ${nearest(name, meant, 5).join(", ")}. Nothing was changed.`,
      {
        next: "Use that name. If a new collection is meant, call create_collection first.",
      },
    );
  }
  const created = await context.run(createCollection, { request: { name } });
  if (created.ok !== false) return true;
  throw new Failure(`There is no collection "${name}", and it could not be created. ${created.error}`, {
    next: created.next,
  });
}

/** Another case or separator, or a letter or two. Names with different numbers, as for years, differ on purpose. */
function isSlip(given: string, name: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replaceAll(/[\s_.-]/g, "");
  const digits = (text: string): string => text.replaceAll(/\D/g, "");
  const allowed = Math.min(2, Math.floor(name.length / 2.5));
  return digits(given) === digits(name) && distance(letters(given), letters(name)) <= allowed;
}
