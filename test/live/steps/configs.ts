import { absent, configText, deleteModel, place, refused, type Step, without } from "../step.js";

const TUNED = `# Tuned by hand.
${configText("tuned")}context_size: 512   # keep it small
known_usecases: [chat]
template:
  use_tokenizer_template: true
stopwords: ["\\nUser:", "\\n"]
parameters:
  model: tuned.bin
  temperature: 1.0
  seed: 1234567890123456789
`;
const EDITED = TUNED.replace("512", "1024");
/** As LocalAI writes a config: sorted, with no comments. */
const PLAIN = configText("plain").split("\n").slice(0, 2).sort().join("\n").concat("\n");
const SQUATTER = configText("my-llama", "# In a file of another name.\n");

const flag = (tool: string, action: string, text: string): Step => ({
  tool,
  input: { name: "tuned", action },
  sends: "POST /models/edit/tuned",
  gives: {},
  leaves: { "tuned.yaml": text },
});
const update = (body: object, more: Partial<Step>): Step => ({
  tool: "update_model_config",
  input: { name: "tuned", body, confirm: true },
  needs: ["own_instance"],
  sends: "POST /models/edit/tuned",
  gives: {},
  ...more,
});
const standalone = ["own_instance", "standalone"];
const load = (model: string): Step => ({
  tool: "preload_model",
  needs: standalone,
  input: { request: { model } },
  sends: "POST /backend/load",
  gives: {},
});
const loaded = (...ids: string[]): Step => ({
  tool: "get_system_info",
  needs: standalone,
  sends: "GET /system",
  gives: { data: { loaded_models: ids.map((id) => ({ id })) } },
});
const limitLoaded = (max_active_backends: number): Step => ({
  tool: "raw_request",
  needs: standalone,
  input: {
    method: "POST",
    path: "/api/settings",
    body: { max_active_backends, lru_eviction_max_retries: 1 },
    confirm: true,
  },
  gives: {},
});
const AT_ONCE = ["threads", "gpu_layers", "parameters.top_k", "parameters.max_tokens"];

/** Changing a config keeps every byte that was not asked to change, and every other model. */
export const configs: Step[] = [
  place({ "tuned.yaml": TUNED, "plain.yaml": PLAIN, "llama.yaml": SQUATTER }),
  limitLoaded(1),
  load("tuned"),
  flag("set_model_pin_state", "pin", `${TUNED}pinned: true\n`),
  // With room for one model, only a pin that LocalAI's watchdog knows of keeps the first loaded.
  load("plain"),
  loaded("tuned"),
  limitLoaded(0),
  flag("set_model_pin_state", "unpin", TUNED),
  flag("set_model_enabled_state", "disable", `${TUNED}disabled: true\n`),
  { ...load("tuned"), sends: undefined, gives: refused(/is disabled/) },
  flag("set_model_enabled_state", "enable", TUNED),
  load("plain"),
  {
    tool: "set_model_pin_state",
    input: { name: "plain", action: "pin" },
    sends: "PUT /models/toggle-pinned/plain/pin",
    gives: { note: absent },
    leaves: { "plain.yaml": `${PLAIN}pinned: true\n` },
  },
  loaded("plain"),
  {
    tool: "set_model_enabled_state",
    input: { name: "plain", action: "disable" },
    sends: "PUT /models/toggle-state/plain/disable",
    gives: {},
    leaves: { "plain.yaml": /^disabled: true$/m },
  },

  {
    tool: "update_model_config",
    needs: ["own_instance"],
    input: { name: "tuned", body: { context_size: 1024 } },
    gives: refused(/change the config of "tuned": context_size 512 → 1024/),
  },
  update({ context_size: 1024 }, { leaves: { "tuned.yaml": EDITED } }),
  {
    tool: "get_model_config",
    restarts: true,
    input: { name: "tuned" },
    sends: "GET /api/models/config-json/tuned",
    gives: { data: { context_size: 1024, stopwords: ["\nUser:", "\n"] } },
    leaves: { "tuned.yaml": EDITED },
  },
  {
    tool: "restore_model_config",
    needs: ["own_instance"],
    input: { name: "tuned" },
    gives: refused(/from before update_model_config.*context_size 1024 → 512/),
  },
  {
    tool: "restore_model_config",
    input: { name: "tuned", confirm: true },
    gives: {},
    leaves: { "tuned.yaml": TUNED },
  },
  update(
    { stopwords: ["\n"], "parameters.seed": "8765432109876543210" },
    {
      leaves: {
        "tuned.yaml": TUNED.replace(/ \["\\nUser.*/, '\n  - "\\n"').replace(/\d{19}/, "8765432109876543210"),
      },
    },
  ),
  update({ system_prompt: "Be brief." }, { gives: { note: /will not reach this model.*system message/ } }),
  update(
    { description: "At once" },
    {
      alongside: AT_ONCE.map((setting) => ({ name: "tuned", body: { [setting]: 7 }, confirm: true })),
      leaves: {
        "tuned.yaml": (text: string) =>
          text.includes("At once") && text.match(/: 7$/gm)?.length === AT_ONCE.length,
      },
    },
  ),

  {
    tool: "create_model_config",
    input: { request: { name: "llama", backend: "llama-cpp" }, confirm: true },
    gives: refused(/llama\.yaml, and that file holds something else/),
    leaves: { "llama.yaml": SQUATTER },
  },
  {
    tool: "set_alias",
    input: { name: "llama", target: "tuned", confirm: true },
    gives: refused(/llama\.yaml, and that file holds something else/),
    leaves: { "llama.yaml": SQUATTER },
  },
  {
    tool: "set_alias",
    input: { name: "short", target: "tuned", confirm: true },
    gives: {},
    leaves: { "short.yaml": 'name: "short"\nalias: "tuned"\n' },
  },
  { ...load("short"), json: { model: "tuned" }, gives: { data: { loaded: ["tuned"] } } },
  {
    ...place({ "plain.yaml": "name: [plain\n" }),
    gives: { note: /old settings.*"plain" \(not standard YAML/ },
  },
  place({ "plain.yaml": PLAIN }),

  ...["short", "tuned", "plain"].map((name) => ({ ...deleteModel(name), needs: ["own_instance"] })),
  { ...deleteModel("my-llama"), sends: "POST /models/edit/my-llama", leaves: { "llama.yaml": absent } },
  { tool: "list_models", sends: "GET /v1/models", gives: { data: without("localai-mcp") }, leaves: {} },
];
