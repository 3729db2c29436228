import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { type Options, session } from "./session.js";
import { type Routes, reply } from "./stand-in.js";

export const KB = "/api/agents/collections/kb";

/** A collection that behaves as LocalAI's does, down to the ids that it reuses. Each line is a passage. */
export async function collection(options: Options = {}) {
  const names = ["kb"];
  const files = new Map<string, string>();
  const passages = new Map<number, { key: string; content: string }>();
  let nextId = 1;
  let folders = 0;

  // A PDF's text stands in the file after its first line.
  const textIn = (key: string) => files.get(key).replace(/^%PDF.*\n?/, "");
  const add = (name: string, content: string) => {
    const key = `${++folders}/${name}`;
    files.set(key, content);
    const lines = /\.(txt|md|pdf)$/.test(name) ? textIn(key).split("\n").filter(Boolean) : [];
    for (const line of lines) passages.set(nextId++, { key, content: line });
    return key;
  };
  const resolve = (key: string) =>
    files.has(key) ? key : [...files.keys()].find((other) => posix.basename(other) === posix.basename(key));
  const keyIn = (path: string) => resolve(decodeURIComponent(posix.basename(path)));
  const passagesOf = (key: string) => [...passages].filter(([, passage]) => passage.key === key);

  const routes: Routes = {
    "GET /api/agents/collections": () => ({ collections: names }),
    "POST /api/agents/collections": ({ json }) => ({ count: names.push(json.name) }),
    [`GET ${KB}/entries`]: () => ({ entries: [...files.keys()] }),
    [`GET ${KB}/entries/*`]: (request, response) => {
      const key = keyIn(request.path);
      if (!key) return reply(404, { error: "entry not found: x" })(request, response);
      return { content: textIn(key), chunk_count: passagesOf(key).length };
    },
    [`GET ${KB}/entries-raw/*`]: (request, response) =>
      reply(200, files.get(keyIn(request.path)), "application/pdf")(request, response),
    [`POST ${KB}/upload`]: async ({ form }) => {
      const file = form.get("file") as File;
      return { filename: file.name, key: add(file.name, await file.text()) };
    },
    [`POST ${KB}/search`]: ({ json }) => ({
      results: [...passages]
        .filter(([, { content }]) => json.query.startsWith(content))
        .map(([id, { key, content }]) => ({ id: `${id}`, content, metadata: { source: key } })),
    }),
    [`DELETE ${KB}/entry/delete`]: ({ json }) => {
      const key = resolve(json.entry);
      for (const [id] of passagesOf(key)) passages.delete(id);
      return { deleted: files.delete(key) };
    },
  };
  const connected = await session(routes, options);
  return {
    ...connected,
    names,
    /** Adds an entry as another client would. */
    add,
    entries: () => [...files.keys()].map((key) => posix.basename(key)).sort(),
    searchable: () => [...passages.values()].map(({ content }) => content).sort(),
    restart() {
      nextId = passages.size + 1;
    },
    upload(file: string, content: string | Buffer, more = {}) {
      mkdirSync(dirname(join(connected.root, file)), { recursive: true });
      writeFileSync(join(connected.root, file), content);
      return connected.call("upload_to_collection", { name: "kb", file, ...more });
    },
  };
}
