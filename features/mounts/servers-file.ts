import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { isObject } from "../../runtime/core/json.js";
import { messageOf } from "../../runtime/core/outcome.js";
import type { Environment } from "../../runtime/core/settings.js";
import { type Entry, resolveEntry, WrittenEntry } from "./entry.js";
import { variablesFor } from "./variables.js";

/** Each server's name, in the file's order, to its entry or to why it is skipped. */
export type Entries = Map<string, Entry | { skipped: string }>;

/** Reads an `mcp.json`. A fault in one entry skips that server; a fault in the whole throws. */
export async function readServersFile(path: string, environment: Environment): Promise<Entries> {
  try {
    const bytes = await readFile(path);
    if (!isUtf8(bytes)) throw new Error("save it as UTF-8");
    return parseServers(new TextDecoder().decode(bytes), path, environment);
  } catch (error) {
    throw new Error(`LOCALAI_MCP_SERVERS: ${path}: ${messageOf(error)}.`);
  }
}

function parseServers(text: string, path: string, environment: Environment): Entries {
  const line = ({ offset }: { offset: number }): string =>
    `line ${text.slice(0, offset).split(/\r\n?|\n/).length}`;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw new Error(`${line(errors[0])}: ${inWords(errors[0])}`);
  const lists = members(root).filter(([key]) => key === "mcpServers" || key === "servers");
  if (lists.length === 0) throw new Error('it has neither "mcpServers" nor "servers"');

  const inVsCode = basename(dirname(path)) === ".vscode";
  const workspace = inVsCode ? dirname(dirname(path)) : dirname(path);
  const variables = variablesFor(workspace, environment);
  const read = (node: Node): Entry | { skipped: string } => {
    const { data, error } = WrittenEntry.safeParse(withoutNulls(getNodeValue(node)));
    if (error) {
      const { path: at = [], message } = error.issues[0] ?? {};
      const place = findNodeAtLocation(node, at as (string | number)[]) ?? node;
      return { skipped: `${line(place)}: ${at.join(".") || "entry"}: ${message}` };
    }
    if (data.disabled) return { skipped: "disabled in the file" };
    try {
      return resolveEntry({ ...(inVsCode && { cwd: "." }), ...data }, workspace, variables);
    } catch (reason) {
      return { skipped: `${line(node)}: ${messageOf(reason)}` };
    }
  };
  return new Map(
    lists.flatMap(([key, list]) => {
      if (list.type !== "object") throw new Error(`${line(list)}: "${key}" must map names to servers`);
      return members(list).map(([name, node]) => [name, read(node)] as const);
    }),
  );
}

/** From the tree, since an object would move names like "1" to the front. */
function members(node: Node | undefined): [string, Node][] {
  const properties = node?.type === "object" ? (node.children ?? []) : [];
  return properties.map(({ children: [key, value] = [] }) => [key?.value, value as Node]);
}

/** Programs that write these files put null in the fields that are not set. */
function withoutNulls(entry: unknown): unknown {
  return isObject(entry)
    ? Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== null))
    : entry;
}

function inWords({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
}
