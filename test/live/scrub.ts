import { isObject, mapValues, withoutEmpty } from "../../runtime/core/json.js";
import type { Exchange } from "../support/recorded.js";
import { formatOf, pngWidth } from "./files.js";
import type { Result } from "./step.js";

const LONGEST_VECTOR = 20;
const BULK_KEY = /^(traces|buckets|sections)$/;
const PROSE_KEY = /^(description|hint|label|placeholder|note|reason|summary|message)$/;
/** Routes whose answers carry LocalAI's or a gallery's own writing. */
const HAS_PROSE = /config-metadata|instructions|available|known|middleware|variants|backend-traces|toggle/;

const SETTINGS_USED =
  /^(context_size|name|alias|known_usecases|stopwords|system_prompt|threads|gpu_layers|download_files|parameters\.(model|seed|top_k|max_tokens))$|^(router|pii_detection)\./;

const byId = (a: Result, b: Result) => (a.id < b.id ? -1 : 1);
const some = (rows: Result[], wanted: (row: Result) => boolean) =>
  rows.filter((row, at) => at < 2 || wanted(row));

/** Cuts the long answers down to the rows that steps look at, and puts shuffled ones in order. */
const SHORTENERS: Record<string, (body: Result) => unknown> = {
  "GET /v1/models": (body) => ({ data: body.data.sort(byId).map(({ id }: Result) => ({ id })) }),
  "GET /api/models/capabilities": (body) => ({
    data: body.data.map(({ id, backend, disabled }: Result) => ({ id, backend, disabled })),
  }),
  "GET /v1/models/capabilities": (body) => ({ ...body, data: body.data.sort(byId) }),
  "GET /models/available": (rows) => rows.slice(0, 6),
  "GET /api/traces": (rows) => rows.slice(0, 6),
  "GET /backends/known": (rows) => some(rows, ({ name }) => name === "llama-cpp"),
  "GET /api/instructions": (body) => ({ ...body, instructions: body.instructions.slice(0, 2) }),
  "GET /api/models/config-metadata": (body) => ({
    ...body,
    fields: some(body.fields, ({ path }) => SETTINGS_USED.test(path)).map(
      ({ path, go_type, ui_type, description }) => ({ path, go_type, ui_type, description }),
    ),
  }),
  "GET /api/middleware/status": (body) => ({
    ...body,
    pii: { ...body.pii, models: body.pii.models.slice(0, 2) },
  }),
  "GET /swagger/doc.json": ({ swagger, paths }) => ({
    swagger,
    paths: mapValues(paths, (methods: Result) => mapValues(methods, () => ({}))),
  }),
};

/** An answer's shape and facts, without its bulk, its prose or the paths of the machine that gave it. */
export function scrub(
  route: string,
  type: string,
  bytes: Buffer,
): Pick<Exchange, "json" | "text" | "sample"> {
  const format = formatOf(bytes);
  if (format) return { sample: format === "png" ? `png ${pngWidth(bytes)}` : format };
  const text = bytes.toString().replaceAll(/\/(tmp|home|Users|var)\/[\w./-]*\//g, "/localai/");
  if (text === "") return {};
  if (type.startsWith("text/markdown")) return { text: "# A guide\n\nIts text is left out.\n" };
  if (type.startsWith("text/html")) return { text: "<!doctype html><title>A page</title>" };
  if (route === "GET /metrics")
    return {
      text: `${text
        .match(/^(api_call_(sum|count)|go_goroutines).*$/gm)
        ?.slice(-5)
        .join("\n")}\n`,
    };
  if (!type.includes("json")) return { text };
  const parsed = JSON.parse(text);
  // A config as LocalAI has loaded it is mostly empty sections, and the answer to a write repeats it.
  const body = /^GET .*config-json/.test(route)
    ? withoutEmpty(parsed)
    : /^POST \/models\/edit/.test(route)
      ? { ...parsed, config: undefined }
      : parsed;
  return { json: lighten(body?.error ? body : (SHORTENERS[route]?.(body) ?? body), HAS_PROSE.test(route)) };
}

function lighten(value: unknown, hasProse: boolean, key = ""): unknown {
  if (typeof value === "string") return hasProse && value && PROSE_KEY.test(key) ? "Text left out." : value;
  if (Array.isArray(value)) {
    const most = typeof value[0] === "number" ? LONGEST_VECTOR : BULK_KEY.test(key) ? 3 : undefined;
    return value.slice(0, most).map((item) => lighten(item, hasProse));
  }
  return isObject(value) ? mapValues(value, (inner, name) => lighten(inner, hasProse, name)) : value;
}
