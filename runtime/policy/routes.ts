import { unescape as percentDecoded } from "node:querystring";
import type { Catalog } from "../core/catalog.js";
import { type Method, type Operation, routesOf } from "../core/operation.js";
import { Failure } from "../core/outcome.js";

/** LocalAI passes a request to this route on to any address. */
const RELAY = /^\/api\/cors-proxy(\/|$)/i;

export interface Target {
  /** The path, decoded. Exactly what was matched is then sent. */
  segments: string[];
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
  // A proxy may decode %2F before LocalAI routes, so both readings count.
  const readings = [segments.map((one) => one.replaceAll("/", "_")), segments].map((parts) =>
    withoutV1(`/${parts.join("/")}`),
  );
  if (readings.some((reading) => RELAY.test(reading))) {
    throw new Failure(
      "That route relays to other hosts, and raw_request stays on LocalAI. Nothing was sent.",
    );
  }
  const isReached = (route: string): boolean =>
    readings.some((reading) => patternOf(route).test(`${method} ${reading}`));
  return {
    segments,
    search: new URLSearchParams(search).toString(),
    operations: catalog.all.filter((tool): tool is Operation => routesOf(tool).some(isReached)),
  };
}

function decodeSegment(segment: string): string {
  const decoded = percentDecoded(segment);
  if (decoded.split("/").some((part) => /^\.{0,2}$/.test(part)) || /[\\;%\p{Cc}\p{Cs}]/u.test(decoded)) {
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

function patternOf(route: string): RegExp {
  const [method, path = ""] = route.split(" ");
  // A last parameter may take the rest of the path.
  const source = withoutV1(path)
    .replace(/\{[^}]+\}$/, ".+")
    .replaceAll(/\{[^}]+\}/g, "[^/]+");
  return new RegExp(`^${method} ${source}$`, "is");
}
