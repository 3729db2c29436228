// Like LocalAI, it accepts any file, indexes only three extensions, and keeps every version that it is sent.
import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import { extractText } from "unpdf";
import type { Routes } from "./exchange.js";

interface Entry {
  collection: string;
  key: string;
  bytes: Buffer;
  content: string;
  passages: { id: string; content: string }[];
}

const names: string[] = [];
let entries: Entry[] = [];
let lastId = 0;

function entriesOf(name?: string): Entry[] {
  return entries.filter(({ collection }) => collection === name);
}

function find(name?: string, key = ""): Entry | undefined {
  const all = entriesOf(name);
  return all.find((entry) => entry.key === key) ?? all.find((entry) => basename(entry.key) === basename(key));
}

async function textOf(name: string, bytes: Buffer): Promise<string> {
  if (name.endsWith(".pdf")) return (await extractText(new Uint8Array(bytes))).text.join(" ");
  return /\.(txt|md)$/.test(name) ? bytes.toString() : "";
}

export const COLLECTIONS: Routes = {
  "/api/agents/collections": ({ body }) => {
    if (!body) return { collections: names, count: names.length };
    names.push(body.name);
    return { name: body.name, status: "ok" };
  },
  "/api/agents/collections/*/upload": async ({ body, parts: [collection = ""] }) => {
    const file: File = body.get("file");
    const [key, bytes] = [`${randomUUID()}/${file.name}`, Buffer.from(await file.arrayBuffer())];
    const content = await textOf(file.name, bytes);
    const cut = content.replaceAll(/\s+/g, " ").match(/\S.{0,399}(?= |$)/g) ?? [];
    const passages = cut.map((passage) => ({ id: `${++lastId}`, content: passage }));
    entries.push({ collection, key, bytes, content, passages });
    return { filename: file.name, key, status: "ok" };
  },
  "/api/agents/collections/*/entries": ({ parts: [name] }) => ({
    entries: entriesOf(name).map(({ key }) => key),
  }),
  "/api/agents/collections/*/entries/*": ({ parts: [name, key], response }) => {
    const entry = find(name, key);
    if (entry) return { chunk_count: entry.passages.length, content: entry.content };
    response.statusCode = 404;
    return { error: `entry not found: ${key}` };
  },
  "/api/agents/collections/*/entries-raw/*": ({ parts: [name, key], response }) => {
    response.setHeader("content-type", "application/pdf");
    return find(name, key)?.bytes;
  },
  "/api/agents/collections/*/entry/delete": ({ body, parts: [name] }) => {
    const gone = find(name, body.entry);
    entries = entries.filter((entry) => entry !== gone);
    return { remaining_entries: entriesOf(name).map(({ key }) => key) };
  },
  // Passages that hold the query's start come first, and then those that begin a file.
  "/api/agents/collections/*/search": ({ body, parts: [name] }) => {
    const all = entriesOf(name).flatMap(({ key, passages }) =>
      passages.map((passage, at) => ({
        ...passage,
        metadata: { source: key },
        similarity: passage.content.includes(body.query.slice(0, 60)) ? 1 : 0.5 / (at + 1),
      })),
    );
    const results = all.sort((a, b) => b.similarity - a.similarity).slice(0, body.max_results);
    return { results, count: results.length };
  },
};
