import type { JsonObject, Unchanged } from "../core/json.js";
import type { Operation, Parameter } from "../core/operation.js";
import { Failure } from "../core/outcome.js";
import { type Body, jsonBody, multipartBody, yamlBody } from "./body.js";
import type { Outgoing } from "./client.js";

/** Puts each argument where the operation's route takes it. */
export function buildRequest(operation: Operation, input: JsonObject): Omit<Outgoing, "repeatable"> {
  const query: JsonObject = { ...operation.defaultQuery };
  const form: [string, unknown][] = [];
  let { path } = operation;
  let body: Body | undefined;
  for (const [name, parameter] of Object.entries(operation.parameters)) {
    const { wire = name } = parameter;
    const value = input[name];
    if (parameter.in === "body") body = jsonBody(value ?? {});
    else if (parameter.in === "yaml") body = yamlBody(value as Unchanged);
    else if (value === undefined) continue;
    else if (parameter.in === "query") query[wire] = value;
    else if (parameter.in === "form")
      form.push(...[value].flat().map((item): [string, unknown] => [wire, item]));
    else if (parameter.in === "extra-form") form.push(...Object.entries(value as JsonObject));
    else path = path.replace(`{${wire}}`, () => escapePathValue(name, String(value), parameter.slash));
  }
  if (form.length > 0) body = multipartBody(form);
  return { method: operation.method, path: path + queryString(query), body };
}

export function queryString(query: JsonObject): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((item): [string, string] => [name, String(item)]),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
}

/**
 * LocalAI's router decodes a path value only when it is escaped exactly as Go would escape it; any other
 * spelling reaches the handler still escaped. A few handlers decode the value themselves (`escaped`), so
 * for those it must arrive still escaped, or else be escaped twice.
 */
export function escapePathValue(name: string, value: string, slash: Parameter["slash"]): string {
  const segments = value.split("/");
  if (segments.some((segment) => /^\.{0,2}$/.test(segment)) || /\p{Cs}/u.test(value)) {
    throw new Failure(`${name}: "${value}" is not a name that can stand in a path. Nothing was sent.`);
  }
  const likeGo = segments.map(escapeLikeGo).join("/");
  if (slash === "escaped") {
    const escaped = encodeURIComponent(value);
    return escaped === likeGo ? encodeURIComponent(value.replaceAll("%", "%25")) : escaped;
  }
  if (segments.length > 1 && !slash) {
    throw new Failure(`${name}: LocalAI cannot take a name with "/" on this route. Nothing was sent.`);
  }
  return likeGo;
}

export function escapeLikeGo(segment: string): string {
  const hex = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(segment)
    .replaceAll(/[!'()*]/g, hex)
    .replaceAll(/%(24|26|2B|2C|3A|3B|3D|40)/g, decodeURIComponent);
}
