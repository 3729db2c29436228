import {
  absent,
  addConfig,
  deleteModel,
  NAME,
  nonEmpty,
  positive,
  refused,
  type Step,
  TEXT,
  unload,
  without,
} from "../step.js";

/** Gallery names hold such characters, and each route wants them escaped in its own way. */
const ODD_NAME = `${NAME}:q4@odd`;
const ODD_ESCAPED = `${NAME}%3Aq4%40odd`;

export const models: Step[] = [
  {
    tool: "list_models",
    input: { query: "$chat" },
    sends: "GET /v1/models",
    gives: { data: { data: [{ id: "$chat" }] } },
  },
  {
    tool: "list_model_capabilities",
    input: { capability: "chat" },
    sends: "GET /v1/models/capabilities",
    gives: { data: { data: [{ id: "$chat", capabilities: ["chat"] }] } },
  },
  {
    tool: "estimate_model_vram",
    input: { request: { model: "$chat", context_size: 2048 } },
    sends: "POST /api/models/vram-estimate",
    gives: { data: (data: object) => "vram_bytes" in data || "message" in data },
  },
  {
    tool: "preload_model",
    input: { request: { model: "$chat" } },
    sends: "POST /backend/load",
    gives: { data: { loaded: ["$chat"] } },
    keeps: { loaded: "data.loaded" },
  },
  { tool: "get_system_info", sends: "GET /system", gives: { data: { loaded_models: [{ id: "$loaded" }] } } },
  {
    tool: "get_backend_monitor",
    input: { model: "$loaded" },
    sends: "GET /backend/monitor?model=$loaded",
    gives: { data: { memory: { total: positive } } },
  },
  unload("$loaded"),
  {
    tool: "get_backend_monitor",
    input: { model: "$loaded" },
    sends: "GET /backend/monitor?model=$loaded",
    gives: refused(/Only a loaded model has a state/, 500),
  },
  {
    tool: "list_model_config_fields",
    input: { query: "context size" },
    sends: "GET /api/models/config-metadata?section=all",
    gives: {
      data: { fields: [{ path: "context_size", ui_type: "int", description: TEXT }], sections: absent },
    },
  },
  {
    tool: "autocomplete_model_config",
    input: { provider: "models:chat" },
    sends: "GET /api/models/config-metadata/autocomplete/models:chat",
    gives: { data: { values: ["$chat"] } },
  },
  addConfig("config", { name: ODD_NAME, backend: NAME, context_size: 512 }),
  {
    tool: "update_model_config",
    input: { name: "$config", body: { description: "Edited" }, confirm: true },
    sends: `POST /models/edit/${ODD_ESCAPED}`,
    gives: { data: { success: true } },
  },
  {
    tool: "set_model_pin_state",
    input: { name: "$config", action: "pin" },
    sends: `POST /models/edit/${ODD_ESCAPED}`,
    gives: { data: { success: true } },
  },
  {
    tool: "set_model_enabled_state",
    input: { name: "$config", action: "disable" },
    sends: `POST /models/edit/${ODD_ESCAPED}`,
    gives: { data: { success: true } },
  },
  { tool: "reload_models", sends: "POST /models/reload", gives: { data: { success: true } } },
  {
    tool: "get_model_config",
    input: { name: "$config" },
    sends: "GET /api/models/config-json/$config",
    gives: {
      data: { name: "$config", description: "Edited", context_size: 512, pinned: true, disabled: true },
    },
  },
  {
    tool: "set_model_enabled_state",
    input: { name: "$config", action: "enable" },
    sends: `POST /models/edit/${ODD_ESCAPED}`,
    gives: { data: { success: true } },
  },
  {
    tool: "set_alias",
    input: { name: `${NAME}-alias`, target: "$config", confirm: true },
    gives: { data: { success: true } },
    keeps: { alias: () => `${NAME}-alias` },
  },
  {
    tool: "list_model_aliases",
    sends: "GET /api/aliases",
    gives: { data: [{ name: "$alias", target: "$config" }] },
  },
  deleteModel("$alias"),
  deleteModel("$config"),
  { tool: "list_models", needs: ["config"], sends: "GET /v1/models", gives: { data: without(NAME) } },
  { tool: "list_backends", sends: "GET /backends", gives: { data: nonEmpty }, needs: ["chat"] },
];
