import { posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { importModelUri, type Request } from "../../generated/operations/import_model_uri.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import { type Done, Failure, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import type { Sources } from "../configs/claims.js";
import { fileExists } from "../configs/files.js";
import { listed } from "../words.js";
import { configOf, forgetModels } from "./installed.js";
import { describeOverwriting, overwriting, replacedNote } from "./overwriting.js";
import { loadedConfigs, usersOfFile } from "./references.js";

type Import = Request["request"];

export const importTheRightWeights = hook(
  importModelUri,
  async (input, next, context) => {
    const { request, files } = await planImport(input.request, context);
    const { name: given } = request.preferences ?? {};
    return overwriting({ name: given, files, tool: importModelUri.name }, context, async (atRisk) => {
      const outcome = await next({ ...input, request });
      const name = given ?? String(valuesAt(outcome.data, "gallery_element_name")[0]);
      const replaces = atRisk.includes(name);
      const noted = withNotes(outcome, replaces && replacedNote(name));
      forgetModels(context);
      return noted.ok ? requireWeights(name, replaces, noted, context) : noted;
    });
  },
  async (input, context) => {
    const { preferences } = (await planImport(input.request, context)).request;
    return `download and set up a model from that address. ${await describeOverwriting(preferences?.name, context)}`;
  },
);

/** The request in a form that LocalAI reads rightly. Throws if LocalAI would take another file for the weights. */
async function planImport(request: Import, context: Context): Promise<{ request: Import; files: Sources }> {
  // On Hugging Face, /blob/ is the web page about a file.
  const given = request.uri
    .trim()
    .replace(/^(https:\/\/huggingface\.co\/[^/]+\/[^/]+)\/blob\//, "$1/resolve/");
  const [, address, query = ""] =
    /^((?:https?|hf|huggingface):\/\/[^?#]+\.gguf)(\?[^#]*)?(#.*)?$/i.exec(given) ?? [];
  if (!address) return { request: { ...request, uri: given }, files: new Map() };

  const file = percentDecoded(posix.basename(address));
  // LocalAI downloads only from an address that ends in .gguf. A fragment sees to that, and is never sent.
  const needed = query === "?download=true" ? address : address + query;
  const uri = needed.endsWith(".gguf") ? needed : `${needed}#.gguf`;
  await refuseNamesake(file, uri, context);
  return {
    request: { uri, preferences: { name: file, ...request.preferences } },
    files: new Map([[file, uri]]),
  };
}

/** LocalAI saves a GGUF file under its last name, and skips the download if it has any file of that name. */
async function refuseNamesake(file: string, uri: string, context: Context): Promise<void> {
  const configs = await loadedConfigs(context);
  const users = usersOfFile(file, configs);
  // The probe matches names as patterns, so it would give a false yes if a model's name contained the file's.
  const canAsk = ![...configs.keys()].some((name) => name.includes(file));
  if (!(canAsk ? await fileExists(file, context) : users.length > 0)) return;
  if (users.some((user) => configs.get(user)?.description === `Imported from ${uri}`)) return;
  const request = {
    name: "NAME",
    backend: "llama-cpp",
    parameters: { model: `NAME/${file}` },
    download_files: [{ filename: `NAME/${file}`, uri: "URI" }],
  };
  throw new Failure(
    `LocalAI already has a file called ${file}${users.length > 0 ? `, which ${listed(users)} uses,` : ""} and would take it in place of this download. Nothing was changed.`,
    {
      next: `To download into a folder of its own, call create_model_config with ${JSON.stringify({ request })}, filling in a new NAME and the URI.`,
    },
  );
}

/** Given a backend, LocalAI writes a config even where the address gave it nothing to download. */
async function requireWeights(
  name: string,
  replaces: boolean,
  outcome: Done,
  context: Context,
): Promise<Outcome> {
  const config = await configOf(name, context);
  if (config?.backend !== "llama-cpp" || config.parameters?.model) return outcome;
  return {
    ...outcome,
    ok: false,
    state: "failed",
    error: `LocalAI found no GGUF file at that address, so the model "${name}" that it wrote has no weights.`,
    next: `Remove it with ${replaces ? "restore_model_config" : "delete_model"}, and import the address of a .gguf file.`,
  };
}
