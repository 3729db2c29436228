import { saved } from "../files.js";
import { isList, NAME, positive, refused, type Step, TEXT } from "../step.js";

const VERSION = /\d+\.\d+/;

export const instance: Step[] = [
  { tool: "get_version", sends: "GET /version", gives: { data: { version: VERSION } } },
  {
    tool: "get_features",
    sends: "GET /api/features",
    gives: { data: { distributed: (on: unknown) => typeof on === "boolean" } },
  },
  {
    tool: "get_resources",
    sends: "GET /api/resources",
    gives: { data: { aggregate: { total_memory: positive } } },
  },
  {
    tool: "list_p2p_nodes",
    sends: "GET /api/p2p",
    gives: { data: (data: object) => "federated_nodes" in data },
  },
  {
    tool: "get_p2p_token",
    needs: ["disposable"],
    input: { confirm: true },
    sends: "GET /api/p2p/token",
    gives: { text: /^\S*$/ },
  },

  {
    tool: "get_branding",
    sends: "GET /api/branding",
    gives: { data: { logo_url: TEXT } },
    keeps: { tagline: ({ data }) => data.instance_tagline ?? "" },
  },
  {
    tool: "set_branding",
    needs: ["tagline"],
    input: { request: { instance_tagline: NAME } },
    sends: "POST /api/settings",
    gives: {},
  },
  {
    tool: "upload_branding_asset",
    input: { kind: "favicon", file: "grey.png" },
    sends: "POST /api/branding/asset/favicon",
    form: { file: "<image/png>" },
    gives: { data: { instance_tagline: NAME, favicon_url: /^\/branding\/asset\/favicon/ } },
  },
  {
    tool: "get_branding_asset",
    needs: ["disposable"],
    input: { kind: "favicon" },
    sends: "GET /branding/asset/favicon",
    gives: saved("png", 64),
  },
  {
    tool: "set_branding",
    input: { request: { instance_tagline: "$tagline" } },
    sends: "POST /api/settings",
    gives: {},
  },
  {
    tool: "reset_branding_asset",
    input: { kind: "favicon", confirm: true },
    sends: "DELETE /api/branding/asset/favicon",
    gives: { data: { instance_tagline: "$tagline", favicon_url: /^(?!\/branding)/ } },
  },
  {
    tool: "get_branding_asset",
    needs: ["disposable"],
    input: { kind: "favicon" },
    sends: "GET /branding/asset/favicon",
    gives: refused(/No such picture has been uploaded/, 404),
  },

  {
    tool: "list_instruction_guides",
    sends: "GET /api/instructions",
    gives: { data: { instructions: [{ name: TEXT, description: TEXT }] } },
    keeps: { guide: "data.instructions.name" },
  },
  {
    tool: "get_instruction_guide",
    input: { name: "$guide" },
    sends: "GET /api/instructions/$guide",
    gives: { text: /^# / },
    mostTokens: 8000,
  },
  {
    tool: "get_swagger",
    sends: "GET /swagger/doc.json",
    gives: { data: { swagger: "2.0" } },
    mostTokens: 8000,
  },
  {
    tool: "get_swagger",
    input: { query: "rerank" },
    sends: "GET /swagger/doc.json",
    gives: { data: [{ route: "POST /v1/rerank" }] },
    mostTokens: 500,
  },

  { tool: "server_health", gives: { system: { version: VERSION } } },
  {
    tool: "schema_audit",
    gives: { swagger_paths: 114, swagger_operations: 123, drift: { checked: true, missing_on_server: [] } },
  },
  { tool: "probe_safe_endpoints", gives: { passed: ["get_version", "list_models"], failed: isList } },
  {
    tool: "raw_request",
    input: { method: "GET", path: "/version" },
    sends: "GET /version",
    gives: { data: { version: VERSION } },
  },
  { tool: "list_additional_tools", gives: { tools: ["transcribe_audio"] } },
  {
    tool: "search_additional_tools",
    input: { query: "speech to text" },
    gives: { matches: [{ name: "transcribe_audio" }] },
  },
  {
    tool: "execute_additional_tool",
    input: { tool_name: "get_version" },
    sends: "GET /version",
    gives: { data: { version: VERSION } },
  },
  // Listening to a log that stays silent outlasts the wait, and so gives a result_id.
  {
    tool: "stream_backend_logs",
    needs: ["standalone"],
    input: { model_id: NAME, timeout_seconds: 3 },
    sends: `SOCKET /ws/backend-logs/${NAME}`,
    gives: { ended_by: "timeout", result_id: /^call-/ },
    keeps: { ended_call: "result_id" },
  },
  {
    tool: "cancel_result",
    input: { id: "$ended_call" },
    gives: { ended_by: "timeout", note: /Nothing was cancelled/ },
  },
  { tool: "get_recipe", input: { name: "system_status" }, gives: { text: /server_health/ } },
];
