import { installBackend, type Request } from "../../generated/operations/install_backend.js";
import { sameName } from "../../runtime/core/catalog.js";
import { type Context, type Hook, hook, type Next } from "../../runtime/core/feature.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { findEntry, type GalleryId, galleryEntries, parseId } from "./gallery.js";
import { findBackend, type Installed, installedBackends, isOrphan } from "./installed.js";
import { describeReplacement, planReplacement, reportReplacement } from "./replacement.js";

type Body = Request["request"];

/** What one call would do, in words for its confirmation, and how to do it. */
interface Plan {
  would: string;
  carryOut(send: Next<Body>): Promise<Outcome>;
}

/** Replaces an installed backend only with `force`, and then in a way that a failure cannot delete it. */
export const installBackendWithoutLoss: Hook = hook(
  installBackend,
  async (input, next, context) => {
    const plan = await planInstall(input.request, context);
    return plan.carryOut((request) => next({ ...input, request }));
  },
  async ({ request }, context) => (await planInstall(request, context)).would,
);

async function planInstall(request: Body, context: Context): Promise<Plan> {
  const wanted = parseId(request.id);
  const installed = await installedBackends(context);
  // LocalAI misses an installed backend that is named with its gallery or in another case, and overwrites it.
  const present = installed.find(({ name }) => sameName(name, wanted.name));
  // Forcing a system backend only adds a copy that takes its place.
  if (!present || isOrphan(present, installed) || (present.isSystem && request.force)) {
    return planFirstInstall(request, installed, context);
  }

  const { name, workers } = present;
  if (workers.length > 0) return planForOtherWorkers(present);
  if (!request.force) {
    const note = `${name} is already installed, so nothing was changed. upgrade_backend or force replaces it.`;
    return {
      would: `change nothing: ${name} is already installed`,
      carryOut: async () => ({ ok: true, note }),
    };
  }
  const replacement = await planReplacement({ ...wanted, name }, installed, context);
  return {
    would: describeReplacement(replacement),
    carryOut: async (send) => reportReplacement(await send(replacement.request), replacement),
  };
}

/** A cluster ignores `force`, and given the plain name it installs only on the workers that lack the backend. */
function planForOtherWorkers({ name, workers }: Installed): Plan {
  const note = `${name} was already installed on ${workers.join(", ")}. Only upgrade_backend replaces it there.`;
  return {
    would: `download ${name}, a program that LocalAI will run, to any worker that lacks it`,
    carryOut: async (send) => ({ ...(await send({ id: name })), note }),
  };
}

async function planFirstInstall(request: Body, installed: Installed[], context: Context): Promise<Plan> {
  const wanted = parseId(request.id);
  const entries = await galleryEntries(context);
  const entry = findEntry(wanted, entries);
  // After a failure, LocalAI also deletes a folder that was installed under this name and then renamed.
  const renamed = installed.find(
    ({ name, galleryName }) => galleryName === request.id && name !== request.id,
  );

  let { id } = request;
  if (entry?.builds) {
    // A meta backend's folder is named after the id as it was sent, so only its plain name will do.
    if (findEntry({ name: entry.name }, entries) !== entry) throw shadowedMeta(wanted);
    id = entry.name;
  } else if (renamed) {
    id = (await planReplacement(wanted, installed, context)).request.id;
  }
  const atRisk = [...new Set(entry?.builds)].filter((build) => findBackend(build, installed));
  const replacing = atRisk.length > 0 ? `, which may replace the installed ${atRisk.join(" or ")}` : "";
  return {
    would: `download ${wanted.name}, a program that LocalAI will run${replacing}`,
    carryOut: (send) => send({ ...request, id }),
  };
}

function shadowedMeta({ name, gallery }: GalleryId): Failure {
  return new Failure(
    `"${name}" only picks a build, and LocalAI takes it from an earlier gallery than "${gallery}". Nothing was changed.`,
    { next: `Find the build with list_available_backends, and install it as ${gallery}@BUILD.` },
  );
}
