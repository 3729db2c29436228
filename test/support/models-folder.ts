import { parse, stringify } from "yaml";
import { models, NO_SUCH_ROUTE, type Routes, reply, type Seen } from "./stand-in.js";

/**
 * Routes for `standIn()` that keep these files, by name, and read and write them as LocalAI does. What
 * LocalAI does beyond that, such as deleting weights, is left to the live steps.
 */
export function modelsFolder(initial: Record<string, string> = {}, gallery: object[] = []) {
  const files = new Map(Object.entries(initial));
  const configs = () =>
    [...files]
      .filter(([file]) => /^[^.].*\.ya?ml$/.test(file))
      .map(([file, text]) => ({ file, text, settings: parse(text) }));
  const nameIn = ({ path }: Seen) => decodeURIComponent(path.split("/").at(-1) ?? "");
  const withConfig =
    (answer: (config: ReturnType<typeof configs>[number], request: Seen) => unknown): Routes[string] =>
    (request, response) => {
      const config = configs().findLast(({ settings }) => settings.name === nameIn(request));
      const value = config ? answer(config, request) : reply(404, { error: "model configuration not found" });
      return typeof value === "function" ? value(request, response) : value;
    };

  const routes: Routes = {
    "GET /v1/models": () => models(...configs().map(({ settings }) => settings.name)),
    "GET /models/available": gallery,
    "GET /api/aliases": [],
    "GET /api/models/config-json/*": withConfig(({ settings }) => settings),
    "GET /api/models/edit/*": withConfig(({ text }) => ({ config: text })),
    "POST /models/edit/*": withConfig(({ file, settings }, { bytes }) => {
      const { name } = parse(bytes.toString());
      const filename = name === settings.name ? file : `${name}.yaml`;
      if (name !== settings.name && files.has(filename))
        return reply(409, { error: "already exists on disk" });
      files.delete(file);
      files.set(filename, bytes.toString());
      return { success: true, filename: `/models/${filename}` };
    }),
    "POST /models/import": ({ json }) => {
      files.set(`${json.name}.yaml`, stringify(json));
      return { success: true };
    },
    "POST /models/delete/*": (request) => {
      files.delete(`${nameIn(request)}.yaml`);
      return { uuid: "deletion" };
    },
    "GET /models/jobs/deletion": { processed: true, deletion: true },
    "PUT /models/toggle-pinned/localai-mcp-*": { success: true },
    "POST /v1/rerank": (request, response) =>
      (files.has(request.json.model) ? reply(422, "top_n is too small") : NO_SUCH_ROUTE)(request, response),
  };
  return { files, routes };
}

/** The requests that could have changed something: all but a GET, a probe for a file and a size estimate. */
export function changesAmong(seen: Seen[]): Seen[] {
  return seen.filter(
    ({ method, path, json }) =>
      method !== "GET" &&
      path !== "/api/models/vram-estimate" &&
      !(path === "/v1/rerank" && json.top_n === 0),
  );
}
