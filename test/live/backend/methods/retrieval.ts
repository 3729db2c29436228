import { stemmer } from "stemmer";
import { bytes, float, int32, list, type Message, nested, string } from "../fields.js";
import { inventVector, similarity } from "../invent.js";
import { action, unary } from "../method.js";

const KEY = { vector: list(float(1)) };
const VALUE = { content: bytes(1) };
const KEYS = { keys: list(nested(1, KEY)) };
const ENTRIES = { ...KEYS, values: list(nested(2, VALUE)) };

interface Entry {
  key: Message<typeof KEY>;
  value: Message<typeof VALUE>;
}

/** LocalAI starts a process for each vector store, so one map is enough. */
const store = new Map<string, Entry>();

export const retrieval = {
  /** LocalAI asks for a face's vector here too, with the picture in place of the text. */
  Embedding: unary({ text: string(36), pictures: list(string(42)) }, KEY, ({ text, pictures }) => ({
    vector: pictures.length > 0 ? inventVector(pictures) : embed(text),
  })),

  Rerank: unary(
    { query: string(1), documents: list(string(2)), limit: int32(3) },
    {
      usage: nested(1, { tokens: int32(1) }),
      ranking: list(nested(2, { index: int32(1), text: string(2), score: float(3) })),
    },
    ({ query, documents, limit }) => ({
      usage: { tokens: [query, ...documents].flatMap(stemsOf).length },
      ranking: best(
        documents.map((text, index) => ({ index, text, score: similarity(embed(query), embed(text)) })),
        limit,
      ),
    }),
  ),

  StoresSet: action(ENTRIES, ({ keys, values }) => {
    for (const [at, key] of keys.entries()) store.set(key.vector.join(), { key, value: values[at] } as Entry);
  }),

  StoresGet: unary(KEYS, ENTRIES, ({ keys }) =>
    columnsOf(keys.flatMap(({ vector }) => store.get(vector.join()) ?? [])),
  ),

  StoresDelete: action(KEYS, ({ keys }) => {
    for (const { vector } of keys) store.delete(vector.join());
  }),

  StoresFind: unary(
    { query: nested(1, KEY), limit: int32(2) },
    { ...ENTRIES, scores: list(float(3)) },
    ({ query, limit }) => {
      const scored = [...store.values()].map((entry) => ({
        ...entry,
        score: similarity(entry.key.vector, query.vector),
      }));
      const nearest = best(scored, limit);
      return { ...columnsOf(nearest), scores: nearest.map(({ score }) => score) };
    },
  ),
};

function stemsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).map(stemmer);
}

/** Texts that share words get close vectors, so a search finds what a reader would expect. */
function embed(text: string): number[] {
  return inventVector(stemsOf(text));
}

function best<Item extends { score: number }>(items: Item[], limit: number): Item[] {
  return items.toSorted((a, b) => b.score - a.score).slice(0, limit || undefined);
}

function columnsOf(entries: Entry[]) {
  return { keys: entries.map(({ key }) => key), values: entries.map(({ value }) => value) };
}
