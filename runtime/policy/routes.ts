import type { Catalog } from "../catalog.js";
import { escapeLikeGo } from "../localai/request.js";
import type { Method, Operation } from "../operation.js";
import { Failure } from "../outcome.js";

export interface Target {
  /** The one spelling of the path that is both matched and sent. */
  path: string;
  search: string;
  /** Every operation that the route is, or does the job of. */
  operations: Operation[];
}

/** Works out what a hand-written path reaches, refusing spellings that LocalAI or a proxy might read otherwise. */
export function resolveRoute(method: Method, given: string, catalog: Catalog): Target {
  const [, rawPath = "", search = ""] = /^([^?#]*)(\?[^#]*)?/.exec(given.trim()) ?? [];
  if (/^([a-z][\w+.-]*:|[\\/]{2})/i.test(rawPath)) {
    throw new Failure("path must be a path on LocalAI, such as /version, not a URL. Nothing was sent.");
  }
  const segments = rawPath.split("/").filter(Boolean).map(decodeSegment);
  const path = `/${segments.map(escapeLikeGo).join("/")}`;
  // A proxy may decode %2F before LocalAI routes, so both readings count.
  const readings = [segments.map((one) => one.replaceAll("/", "_")), segments].map(
    (parts) => `/${parts.join("/")}`,
  );
  const operations = catalog.all.filter(
    (tool): tool is Operation =>
      "path" in tool &&
      [`${tool.method} ${tool.path}`, ...(tool.alsoAt ?? [])].some((route) =>
        readings.some((reading) => patternOf(route).test(`${method} ${withoutV1(reading)}`)),
      ),
  );
  return { path, search: search && `?${new URLSearchParams(search)}`, operations };
}

function decodeSegment(segment: string): string {
  const decoded = new URLSearchParams(`s=${segment.replaceAll(/[+&]/g, encodeURIComponent)}`).get("s") ?? "";
  if (decoded.split("/").some((part) => /^\.{0,2}$/.test(part)) || /[\\;%\p{Cc}]/u.test(decoded)) {
    throw new Failure(
      `path: "${segment}" could be read in more than one way. Spell it plainly. Nothing was sent.`,
    );
  }
  return decoded;
}

/** LocalAI serves many routes both with and without this prefix. */
function withoutV1(path: string): string {
  return path.replace(/^\/v1(?=\/)/i, "");
}

const patterns = new Map<string, RegExp>();

function patternOf(route: string): RegExp {
  const known = patterns.get(route);
  if (known) return known;
  const [method, path = ""] = route.split(" ");
  // A last parameter may take the rest of the path.
  const source = withoutV1(path)
    .replace(/\{[^}]+\}$/, ".+")
    .replaceAll(/\{[^}]+\}/g, "[^/]+");
  const pattern = new RegExp(`^${method} ${source}$`, "i");
  patterns.set(route, pattern);
  return pattern;
}
