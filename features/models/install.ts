import { installModel, type Request } from "../../generated/operations/install_model.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { isLongInteger } from "../../runtime/core/json.js";
import { unknownName } from "../../runtime/core/nearest.js";
import { Failure, withNotes } from "../../runtime/core/outcome.js";
import type { Sources } from "../configs/claims.js";
import { yamlText } from "../configs/files.js";
import { mapLeaves, refuseRoundedNumbers } from "../configs/settings.js";
import { listed } from "../words.js";
import { type Entry, findEntry, galleryEntries } from "./gallery.js";
import { describeOverwriting, overwriting, replacedNote } from "./overwriting.js";
import { loadedConfigs, usersOfFile } from "./references.js";

interface Plan {
  /** Undefined when a config at a URL decides it. */
  name?: string;
  entry?: Entry;
  files: Sources;
  /** Sentences about downloads that land on other models' files. */
  overlaps: string[];
}

export const installWithoutLoss = hook(
  installModel,
  async (input, next, context) => {
    const { name, files, overlaps } = await planInstall(input.request, context);
    return overwriting({ name, files, tool: installModel.name }, context, async (atRisk) =>
      withNotes(
        await next(input),
        name && atRisk.includes(name) && replacedNote(name),
        ...overlaps.map((one) => `${one}.`),
      ),
    );
  },
  async ({ request }, context) => {
    const { name, entry, overlaps } = await planInstall(request, context);
    const download = `download ${entry ? `"${entry.name}"` : "that model"}${entry?.size ? ` (${entry.size})` : ""}`;
    return [
      `${download} and any backend it needs`,
      await describeOverwriting(name, context),
      ...overlaps,
    ].join(". ");
  },
);

async function planInstall(request: Request["request"], context: Context): Promise<Plan> {
  await refuseLossyOverrides(request.overrides ?? {});
  const entries = request.id ? await galleryEntries(context) : [];
  const entry = findEntry(request.id ?? "", entries);
  if (request.id && !entry) {
    const names = entries.flatMap(({ name }) => name ?? []);
    throw unknownName(request.id, names, { noun: "gallery model", from: "list_installable_models" });
  }
  const name = request.name ?? entry?.name;
  const build = findEntry(request.variant ?? "", entries) ?? entry;
  const others = await loadedConfigs(context);
  others.delete(name ?? "");

  const downloads = [...(build?.files ?? []), ...(request.files ?? [])];
  const overlaps = downloads.flatMap(({ filename = "", sha256, uri }) => {
    const users = usersOfFile(filename, others);
    const theirs = users
      .flatMap((user) => findEntry(user, entries)?.files ?? [])
      .find((file) => file.filename === filename);
    if (users.length === 0 || theirs?.uri === uri || (sha256 && theirs?.sha256 === sha256)) return [];
    if (!theirs)
      return `${filename} is also used by ${listed(users)}, and ${sha256 ? "is replaced if it differs" : "is taken as it is"}`;
    // LocalAI would replace the file if it has a checksum, and otherwise give the new model the wrong one.
    throw new Failure(
      `This model's ${filename} differs from the file of that name that ${listed(users)} uses, and LocalAI can hold only one. Nothing was changed.`,
      { next: "Ask the user which of the two models they want." },
    );
  });
  const files = new Map(downloads.map(({ filename = "", sha256, uri }) => [filename, String(sha256 || uri)]));
  return { name, entry, files, overlaps };
}

/** Overrides pass through LocalAI's lossy JSON reader and YAML writer, while update_model_config does not. */
async function refuseLossyOverrides(overrides: Record<string, unknown>): Promise<void> {
  if ("name" in overrides)
    throw new Failure("overrides cannot hold name. Give it as name. Nothing was sent.");
  refuseRoundedNumbers(overrides);
  const { isFragile } = await yamlText();
  mapLeaves(overrides, (leaf) => {
    if (!isFragile(leaf) && !(typeof leaf === "string" && isLongInteger(leaf))) return leaf;
    throw new Failure(
      `LocalAI would damage the override ${JSON.stringify(leaf).slice(0, 60)}. Nothing was sent.`,
      {
        next: "Install without it, and then set it with update_model_config.",
      },
    );
  });
}
