import { NAME, positive, refused, type Step, unload } from "../step.js";

const documents = ["Trains leave from platform two.", "A cat purrs when it is content."];
const question = "Why does a cat purr?";
const isVector = (vector: number[]) => vector.length > 16 && vector.every(Number.isFinite);
const stored = { store: "$store", keys: "$vectors" };
const storedSent = { store: "$store", keys: (keys: number[][]) => keys.length === 2 && keys.every(isVector) };
const otherNotes = { file: "data:text/html,<p>The cat is now called Crumpet.</p>", entry_name: "notes.txt" };

export const retrieval: Step[] = [
  {
    tool: "embed",
    input: { request: { model: "$embeddings", input: question } },
    sends: "POST /v1/embeddings",
    gives: { data: { data: [{ embedding: { length: positive } }] } },
    mostTokens: 300,
    keeps: { vector: "saved_path", vector_id: "result_id" },
  },
  {
    tool: "get_result",
    input: { id: "$vector_id" },
    gives: { text: /"embedding":\[-?\d/ },
    mostTokens: 8000,
  },
  {
    tool: "embed",
    input: { request: { model: "$embeddings", input: documents } },
    sends: "POST /v1/embeddings",
    gives: { data: { data: [{ index: 0 }, { index: 1 }] } },
    keeps: { vectors: "saved_path" },
  },
  {
    tool: "rerank",
    input: { request: { model: "$rerank", query: question, documents, top_n: 1 } },
    sends: "POST /v1/rerank",
    gives: { data: { results: [{ index: 1 }] } },
  },
  {
    tool: "store_vectors",
    needs: ["vector_store"],
    input: { request: { ...stored, store: NAME, values: documents } },
    sends: "POST /stores/set",
    json: { ...storedSent, values: documents },
    gives: {},
    keeps: { store: () => NAME },
  },
  {
    tool: "store_vectors",
    input: { request: { ...stored, values: documents } },
    sends: "POST /stores/set",
    json: { ...storedSent, values: documents },
    gives: { data: { replaced: 2 } },
  },
  { ...unload("$store"), sends: undefined, gives: refused(/would erase everything in the vector store/) },
  {
    tool: "find_similar_vectors",
    input: { request: { store: "$store", key: "$vector", topk: 1 } },
    sends: "POST /stores/find",
    json: { store: "$store", key: isVector, topk: 1 },
    gives: { data: { values: [/purrs/], similarities: [positive] } },
  },
  {
    tool: "get_stored_vectors",
    input: { request: stored },
    sends: "POST /stores/get",
    json: storedSent,
    gives: { data: { values: documents } },
  },
  {
    tool: "delete_stored_vectors",
    input: { request: stored, confirm: true },
    sends: "POST /stores/delete",
    json: storedSent,
    gives: { data: { deleted: 2 } },
  },
  {
    tool: "delete_stored_vectors",
    input: { request: stored, confirm: true },
    gives: refused(/None of these vectors/),
  },
  {
    tool: "get_stored_vectors",
    input: { request: stored },
    sends: "POST /stores/get",
    json: storedSent,
    gives: { data: { values: [] } },
  },
  { ...unload("$store"), input: { request: { model: "$store" }, confirm: true } },
  {
    tool: "create_collection",
    needs: ["agents", "embeddings"],
    input: { request: { name: NAME } },
    sends: "POST /api/agents/collections",
    gives: { data: { name: NAME } },
    keeps: { collection: () => NAME },
  },
  {
    tool: "list_collections",
    sends: "GET /api/agents/collections",
    gives: { data: { collections: ["$collection"] } },
  },
  {
    tool: "upload_to_collection",
    input: { name: "$collection", file: "notes.txt" },
    sends: "POST /api/agents/collections/$collection/upload",
    form: { file: "<text/plain>" },
    gives: { data: { filename: "notes.txt" } },
  },
  {
    tool: "upload_to_collection",
    input: { name: "$collection", file: "notes.txt" },
    gives: { ok: true, unchanged: true },
  },
  {
    tool: "upload_to_collection",
    input: { name: "$collection", ...otherNotes },
    gives: refused(/would replace the entry "notes.txt"/),
  },
  {
    tool: "upload_to_collection",
    input: { name: "$collection", ...otherNotes, confirm: true },
    sends: "POST /api/agents/collections/$collection/upload",
    form: { file: "<text/plain>" },
    gives: { note: /replaced the entry "notes.txt"/ },
  },
  {
    tool: "list_collection_entries",
    input: { name: "$collection" },
    sends: "GET /api/agents/collections/$collection/entries",
    gives: { total: 1, data: { entries: [/notes\.txt$/] } },
  },
  {
    tool: "search_collection",
    input: { name: "$collection", request: { query: "What is the cat called?" } },
    sends: "POST /api/agents/collections/$collection/search",
    gives: { data: { results: [{ content: /^The cat is now called Crumpet/ }] } },
  },
  {
    tool: "search_collection",
    needs: ["collection"],
    input: { name: "mcp-life", request: { query: "cat" } },
    sends: "POST /api/agents/collections/mcp-life/search",
    gives: refused(/Closest: mcp-live/, 404),
  },
  {
    tool: "raw_request",
    input: { method: "POST", path: "/api/agents/collections/$collection/reset", confirm: true },
    gives: { status_code: 200 },
  },
];
