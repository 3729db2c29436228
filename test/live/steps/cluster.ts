import {
  addConfig,
  deleteModel,
  NAME,
  positive,
  type Result,
  refused,
  type Step,
  TEXT,
  UUID,
  unload,
  without,
} from "../step.js";

const rule = { model_name: "$scheduled", max_replicas: 2, node_selector: { tier: NAME } };

const worker = ({ data }: Result) => data.find(({ node_type }: Result) => node_type === "backend");

function setReplicas(value: number | string): Step {
  return {
    tool: "set_node_max_replicas",
    input: { id: "$node", request: { value } },
    sends: "PUT /api/nodes/$node/max-replicas-per-model",
    gives: { data: { max_replicas_per_model: value } },
  };
}

function listNodes(node: object): Step {
  return {
    tool: "list_nodes",
    needs: ["disposable"],
    sends: "GET /api/nodes",
    gives: { data: [{ id: "$node", ...node }] },
  };
}

export const cluster: Step[] = [
  {
    tool: "list_nodes",
    needs: ["distributed"],
    sends: "GET /api/nodes",
    gives: { data: [{ id: UUID, name: TEXT, node_type: "backend", status: "healthy" }] },
    keeps: { node: (list) => worker(list)?.id, replicas: (list) => worker(list)?.max_replicas_per_model },
  },
  setReplicas(3),
  {
    tool: "set_node_vram_budget",
    input: { id: "$node", request: { value: "80%" } },
    sends: "PUT /api/nodes/$node/vram-budget",
    gives: { data: { vram_budget: "80%" } },
  },
  {
    tool: "set_node_vram_budget",
    input: { id: "$node", request: { value: "12" } },
    gives: refused(/needs a unit/),
  },
  listNodes({ max_replicas_per_model: 3, vram_budget: "80%" }),
  setReplicas("$replicas"),
  {
    tool: "reset_node_max_replicas",
    input: { id: "$node" },
    sends: "DELETE /api/nodes/$node/max-replicas-per-model",
    gives: { data: { reset: true } },
  },
  {
    tool: "reset_node_vram_budget",
    input: { id: "$node" },
    sends: "DELETE /api/nodes/$node/vram-budget",
    gives: { data: { reset: true } },
  },
  listNodes({ vram_budget: without("80%") }),
  {
    tool: "reset_node_vram_budget",
    needs: ["node"],
    input: { id: NAME },
    gives: refused(/no node id .* Nothing was changed/),
  },

  { ...addConfig("scheduled", { name: NAME, backend: NAME }), needs: ["distributed"] },
  {
    tool: "set_scheduling",
    input: { request: rule, confirm: true },
    sends: "POST /api/nodes/scheduling",
    gives: { data: { model_name: NAME } },
  },
  {
    tool: "get_scheduling",
    input: { model_name: "$scheduled" },
    sends: "GET /api/nodes/scheduling/$scheduled",
    gives: { data: { max_replicas: 2 } },
  },
  {
    tool: "list_scheduling",
    sends: "GET /api/nodes/scheduling",
    gives: { data: [{ model_name: "$scheduled" }] },
  },
  {
    tool: "delete_scheduling",
    input: { model_name: "$scheduled", confirm: true },
    sends: "DELETE /api/nodes/scheduling/$scheduled",
    gives: {},
  },
  {
    tool: "list_scheduling",
    needs: ["scheduled"],
    sends: "GET /api/nodes/scheduling",
    gives: { data: without(NAME) },
  },
  deleteModel("$scheduled"),

  // Not the outdated backend, which the gallery steps expect to find outdated.
  {
    tool: "upgrade_backend",
    needs: ["distributed"],
    input: { name: "llama-cpp", confirm: true },
    sends: "POST /backends/upgrade/llama-cpp",
    gives: { state: "completed" },
  },

  // Refused if the model is not loaded, which serves as well.
  { ...unload("$slow_model", "distributed"), gives: { ok: () => true } },
  {
    tool: "preload_model",
    needs: ["distributed"],
    input: { request: { model: "$slow_model" } },
    sends: "POST /backend/load",
    leavesRunning: true,
    gives: {},
  },
  {
    tool: "get_model_load_status",
    needs: ["distributed", "disposable"],
    input: { id: "$slow_model" },
    sends: "GET /api/models/$slow_model/load-status",
    gives: { data: { model: "$slow_model", state: TEXT } },
  },
  {
    tool: "list_cluster_models",
    needs: ["distributed", "disposable"],
    sends: "GET /api/nodes/models",
    settles: 120,
    gives: { total: positive, data: [{ model_name: "$slow_model", node_id: UUID, state: "loaded" }] },
  },
  unload("$slow_model", "distributed"),
];
