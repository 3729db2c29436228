// When an upgrade or an install fails, LocalAI deletes the installed backend that has the name it was given,
// even a working one. No folder is named gallery@build, so a build that is asked for by that id survives.

import type { Context } from "../../runtime/core/feature.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { modelsThatNeed } from "./dependents.js";
import { findEntry, type GalleryId, galleryEntries } from "./gallery.js";
import { buildBehind, findBackend, type Installed } from "./installed.js";

export interface Replacement {
  build: string;
  gallery: string;
  /** The body for LocalAI's install route. */
  request: { id: string; force: true };
  /** An alias that was set by hand. An install writes the gallery's alias over it. */
  lostAlias?: string;
}

/** Works out how to replace an installed backend so that a failure loses nothing. Throws if there is no way. */
export async function planReplacement(
  { name, gallery }: GalleryId,
  installed: Installed[],
  context: Context,
): Promise<Replacement> {
  const build = buildBehind(name, installed);
  const entry = findEntry({ name: build, gallery }, await galleryEntries(context));
  if (!entry || entry.builds) {
    const lacking = gallery === undefined ? "No gallery has a" : `The gallery "${gallery}" has no`;
    throw new Failure(
      `${lacking} build named "${build}" for this hardware, so nothing can replace it. Nothing was changed.`,
      { next: "Find a build with list_available_backends, and install that by its own name." },
    );
  }

  const alias = findBackend(build, installed)?.alias;
  const lostAlias = alias === entry.alias || alias === build ? undefined : alias;
  const models = lostAlias && (await modelsThatNeed([lostAlias], context));
  if (models) {
    throw new Failure(
      `Replacing ${build} would drop its alias "${lostAlias}", which is the backend of ${models}. Nothing was changed.`,
      { next: `Set their backend to "${build}" with update_model_config, and call again.` },
    );
  }
  const request = { id: `${entry.gallery}@${entry.name}`, force: true } as const;
  return { build, gallery: entry.gallery, request, lostAlias };
}

export function describeReplacement({ build, gallery, lostAlias }: Replacement): string {
  const dropping = lostAlias ? `, and drop its alias "${lostAlias}", which no model uses` : "";
  return `replace the folder ${build} with a program from the gallery "${gallery}" that LocalAI will run${dropping}`;
}

/** Says which build it was, since the caller may have named only an alias or a meta backend. */
export function reportReplacement(outcome: Outcome, { build, lostAlias }: Replacement): Outcome {
  if (outcome.state === "failed") return { ...outcome, note: `${build} is as it was.` };
  if (!outcome.ok) return outcome;
  const dropped = lostAlias ? ` Its alias "${lostAlias}" is gone.` : "";
  return { ...outcome, note: `Replaced ${build}.${dropped}` };
}
