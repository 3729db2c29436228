// Credentials in URLs. These are read as text: a URL parser refuses a password that holds `/` or `#`,
// and it would rewrite the parts that we keep.

import { namesIdentifier, suspicionOf } from "./secret-names.js";
import { isSecret, isStandIn, looksLikeId, looksRandom, MASK } from "./secret-values.js";

/** All that follows `://`, up to the URL's end or the next URL. A mask holds a space but ends no URL. */
const AFTER_SCHEME = /(?<=:\/\/)[^"\n]*?(?=:\/\/|"|(?<!\[hidden)\s|\n|$)/g;
const PATH_SEGMENT = /(?<=\/)[^/'()<>,;\\]*[^/'()<>,;\\.:]/g;
const PARAMETER = /(?<=[?&#])([\w.-]+)=([^&#'\\]*[^&#'\\).,;:])/g;
const SECRET_PARAMETER = /^(key|sig|code)$/i;

const FULL_HOST = /^(localhost|[\w-]+\.[\w.-]+)(:\d{1,5})?$/;
const HOST_AND_PORT = /^[\w-]+:\d{1,5}$/;

/** Webhook services on which anyone who knows the path can post. */
const WEBHOOK = /^(web)?hooks?\.|\/(web)?hooks?(b2)?\/|^api\.telegram\.org\/bot/;
const MCP_SERVER = /^mcp\.|\/(mcp|sse)\/?$/;
/** In `/key/abc/mcp`, what follows `key` is the key even if it is a plain word. */
const AFTER_KEY_LABEL = /(?<=\/(?:s|(?:api[-_]?)?key|token|secret)\/)(?!(?:mcp|sse)$)[\w.~%=+-]+/g;
/** What a route is made of: a version, or up to two short words such as `sse` or `web-search`. */
const ROUTE_WORD = /^(v\d{1,2}[a-z]*\d?|@?[a-z]{1,14}([-_.][a-z]{1,12})?|\d{1,4})$/;

/** What the field that holds a URL says of it. With `any`, the URL itself has to tell. */
export type UrlKind = "any" | "mcp-server" | "webhook";

export function maskUrls(text: string, kind: UrlKind): string {
  return text.replace(AFTER_SCHEME, (url) => {
    const hostStart = endOfCredentials(url);
    return (hostStart > 0 ? `${MASK}@` : "") + maskAddress(url.slice(hostStart), kind);
  });
}

/** Where the host starts: after `user:password@`, or at 0 if there is none. */
function endOfCredentials(url: string): number {
  const [withoutDigest = ""] = url.split("@sha256:", 1);
  const [authority = ""] = withoutDigest.split(/[/?#]/, 1);
  const usualEnd = authority.lastIndexOf("@") + 1;
  const lastEnd = withoutDigest.lastIndexOf("@") + 1;
  if (!/^[^:[]*:/.test(authority)) return usualEnd;
  // An `@` further on either belongs to the path, or ends a password that holds `/`, `?` or `#`.
  const host = authority.slice(usualEnd);
  if (FULL_HOST.test(host)) return usualEnd;
  // `db:5432/a@b` is a host and its port, but `me:1234/a@db.test` is a user and a password.
  const [laterHost = ""] = url.slice(lastEnd).split(/[/?#]/, 1);
  const isLaterHost = FULL_HOST.test(laterHost) || HOST_AND_PORT.test(laterHost);
  return HOST_AND_PORT.test(host) && !isLaterHost ? usualEnd : lastEnd;
}

function maskAddress(address: string, kind: UrlKind): string {
  const [hostAndPath = ""] = address.split(/[?#]/, 1);
  if (kind === "webhook") return address.replace(/[/?#].*?(?=[:;,]?$)/, `/${MASK}`);
  const isPrivate = kind === "mcp-server" || MCP_SERVER.test(hostAndPath) || WEBHOOK.test(hostAndPath);
  const isKey = (word: string): boolean => {
    if (isPrivate) return !ROUTE_WORD.test(word) && !isStandIn(word) && !word.includes(MASK);
    return looksRandom(word) && !looksLikeId(word);
  };
  const unlabelled = isPrivate ? hostAndPath.replace(AFTER_KEY_LABEL, MASK) : hostAndPath;
  const path = unlabelled.replace(PATH_SEGMENT, (segment) => (isKey(segment) ? MASK : segment));
  const query = address.slice(hostAndPath.length).replace(PARAMETER, (pair, name: string, value: string) => {
    const suspicion = SECRET_PARAMETER.test(name) ? "certain" : suspicionOf(name);
    const isRandom = looksRandom(value) && !namesIdentifier(name);
    return isSecret(name, value, suspicion) || isKey(value) || isRandom ? `${name}=${MASK}` : pair;
  });
  return path + query;
}
