import { addConfig, deleteModel, NAME, positive, refused, type Step } from "../step.js";

const text = "Badge EMP-123456 opened the door.";
const scan = { request: { detectors: ["$detector"], text } };
const example = "Write a Python function that sorts a list";

const detector = {
  name: `${NAME}-detector`,
  backend: "pattern",
  known_usecases: ["token_classify"],
  pii_detection: { default_action: "mask", patterns: [{ name: "BADGE", match: "EMP-[0-9]{6}" }] },
};

const router = {
  name: `${NAME}-router`,
  known_usecases: ["chat"],
  router: {
    classifier: "knn",
    fallback: "$chat",
    knn: { embedding_model: "$embeddings", k: 1 },
    policies: [{ label: "code", description: "Programming" }],
    candidates: [{ model: "$chat", labels: ["code"] }],
  },
};

export const routing: Step[] = [
  addConfig("detector", detector),
  {
    tool: "detect_pii",
    input: scan,
    sends: "POST /api/pii/analyze",
    gives: { data: { entities: [{ entity_type: "BADGE", start: 6, end: 16 }] } },
  },
  {
    tool: "redact_pii",
    input: scan,
    sends: "POST /api/pii/redact",
    gives: { data: { redacted_text: /^Badge \[.*BADGE.*\] opened the door\.$/ } },
  },
  {
    tool: "get_pii_events",
    needs: ["detector"],
    input: { origin: "pii_redact" },
    sends: "GET /api/pii/events?limit=10000&origin=pii_redact",
    gives: { data: { events: [{ pattern_id: /BADGE/ }] } },
  },
  deleteModel("$detector"),

  addConfig("router", router),
  {
    tool: "get_middleware_status",
    sends: "GET /api/middleware/status",
    gives: { data: { router: { models: [{ name: "$router" }] } } },
  },
  {
    tool: "add_router_examples",
    input: { name: "$router", request: { entries: [{ text: example, labels: ["code"] }] } },
    sends: "POST /api/router/$router/corpus",
    gives: { data: { added: 1 } },
  },
  {
    tool: "get_router_corpus_stats",
    input: { name: "$router" },
    sends: "GET /api/router/$router/corpus/stats",
    gives: { data: { total: 1, label_counts: { code: 1 } } },
  },
  {
    tool: "route_prompt",
    input: { request: { router: "$router", input: example } },
    sends: "POST /api/router/decide",
    gives: { data: { labels: ["code"], candidate: "$chat" } },
  },
  {
    tool: "chat",
    input: { request: { model: "$router", messages: [{ role: "user", content: example }], max_tokens: 8 } },
    sends: "POST /v1/chat/completions",
    gives: { data: { choices: [{ message: { role: "assistant" } }] } },
  },
  {
    tool: "get_router_decisions",
    input: { router_model: "$router" },
    sends: "GET /api/router/decisions?limit=10000&router_model=$router",
    gives: { data: { decisions: [{ router_model: "$router", served_model: "$chat" }] } },
  },
  {
    tool: "clear_router_examples",
    input: { name: "$router-typo", confirm: true },
    gives: refused(/no router .* Closest: mcp-live-router.* Nothing was changed/),
  },
  {
    tool: "clear_router_examples",
    input: { name: "$router", confirm: true },
    sends: "DELETE /api/router/$router/corpus",
    gives: { data: { cleared: positive } },
  },
  deleteModel("$router"),
];
