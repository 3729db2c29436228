import { deleteBackend, type Request } from "../../generated/operations/delete_backend.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { modelsThatNeed } from "./dependents.js";
import {
  buildBehind,
  buildsWithAlias,
  findBackend,
  type Installed,
  installedBackends,
  isOrphan,
  workersWith,
} from "./installed.js";

/** Deletes exactly one build, together with the meta backends that would be left without a program. */
export const deleteWholeBackend: Hook = hook(
  deleteBackend,
  async (input, next, context) => {
    const before = await installedBackends(context);
    const build = buildToDelete(input.name, before);
    const names = namesOf(build, before);
    if (names.length === 1) return next(input);

    // A meta backend that an alias hides is listed only once the build is gone, so this has to wait.
    const outcome = await next({ ...input, wait: true });
    if (outcome.ok === false) return outcome;
    if (!outcome.ok)
      return { ...outcome, note: "When it ends, check list_backends for a leftover meta backend." };

    // The build comes first, since deleting it is what orphans the others.
    for (const name of names) {
      if (!isLeftover(name, build, await installedBackends(context))) continue;
      const removal = await next({ ...input, name, wait: true });
      if (!removal.ok) return { ...removal, note: `${input.name} was deleted, but ${name} is still there.` };
    }
    return { ...outcome, note: `Deleted the build ${build}.` };
  },
  describeDeletion,
);

function buildToDelete(name: string, installed: Installed[]): string {
  const builds = buildsWithAlias(name, installed).map((build) => build.name);
  if (builds.length <= 1) return buildBehind(name, installed);
  // LocalAI would delete the first of them by name, which need not be the one in use.
  throw new Failure(
    `"${name}" is an alias of several builds: ${builds.sort().join(", ")}. ` +
      `LocalAI runs ${buildBehind(name, installed)} for it. Nothing was deleted.`,
    { next: "Ask the user which should go, and delete each by its own name." },
  );
}

/** Every name that leads to this build: its own, its alias and its meta backends. */
function namesOf(build: string, installed: Installed[]): string[] {
  const alias = findBackend(build, installed)?.alias;
  return [...new Set([build, alias ?? build, ...metasOf(build, installed)])];
}

function metasOf(build: string, installed: Installed[]): string[] {
  return installed.filter(({ metaFor }) => metaFor === build).map(({ name }) => name);
}

/** An orphaned meta backend, or the build itself where its alias led LocalAI to some other folder. */
function isLeftover(name: string, build: string, installed: Installed[]): boolean {
  const backend = findBackend(name, installed);
  return backend !== undefined && (name === build || isOrphan(backend, installed));
}

async function describeDeletion({ name }: Request, context: Context): Promise<string> {
  const installed = await installedBackends(context);
  if (findBackend(name, installed)?.isSystem) {
    throw new Failure(`${name} is a system backend, which LocalAI does not delete. Nothing was sent.`);
  }
  const build = buildToDelete(name, installed);
  const alias = findBackend(build, installed)?.alias;
  const standIn = alias && buildsWithAlias(alias, installed).find((other) => other.name !== build);
  const lostNames = namesOf(build, installed).filter((one) => !(standIn && one === alias));
  const models = await modelsThatNeed(lostNames, context);

  const folders = [build, ...metasOf(build, installed)].filter((folder) => findBackend(folder, installed));
  const workers = workersWith(name, installed);
  return [
    workers.length > 0
      ? `delete ${name} from ${workers.join(", ")}`
      : `delete the folder${folders.length > 1 ? "s" : ""} ${folders.join(" and ")}`,
    alias && !standIn && `, its alias ${alias} and any meta backend of that name`,
    standIn && `, which leaves the alias ${alias} to ${standIn.name}`,
    models ? `. Then ${models} cannot load` : ". No model's config needs it",
  ]
    .filter(Boolean)
    .join("");
}
