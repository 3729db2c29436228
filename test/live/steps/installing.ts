import { absent, configText, deleteModel, place, refused, type Step } from "../step.js";

const MINE = `# Tuned by hand.\n${configText("variant-chat-q8", "context_size: 777\n")}`;
const SQUATTER = configText("other");

const install = (request: object, more: Partial<Step>): Step => ({
  tool: "install_model",
  needs: ["own_instance"],
  input: { request, confirm: true },
  gives: { state: "completed" },
  sends: more.gives && "ok" in more.gives ? undefined : "POST /models/apply",
  ...more,
});
const importAs = (name: string, uri: string, more: Partial<Step>, backend?: string): Step => ({
  tool: "import_model_uri",
  input: { request: { uri, preferences: { name, backend } }, confirm: true },
  gives: { state: "completed" },
  ...more,
});
const queue = (tool: string, request: object): Step => ({
  tool,
  needs: ["own_instance", "standalone"],
  input: { request, wait: false, confirm: true },
  leavesRunning: true,
  gives: { pending: true },
});
const remove = (name: string): Step => ({ ...deleteModel(name), needs: ["own_instance"] });

/** An install or import replaces nothing unsaid, and ends with the right weights or a failure. */
export const installing: Step[] = [
  place({ "variant-chat-q8.yaml": MINE, "taken.yaml": SQUATTER }),
  install(
    {},
    {
      input: { request: { id: "variant-chat-q8" } },
      gives: refused(/"variant-chat-q8" is installed, and its config would be replaced.*context_size 777/),
    },
  ),
  install(
    { id: "VARIANT-chat-q8" },
    { gives: { note: /old one is kept/ }, leaves: { "variant-chat-q8.yaml": /variant-chat-q8\.bin/ } },
  ),
  {
    tool: "restore_model_config",
    input: { name: "variant-chat-q8", confirm: true },
    gives: {},
    leaves: { "variant-chat-q8.yaml": MINE },
  },
  install(
    { id: "variant-chat-q8", name: "taken" },
    { gives: refused(/holds something else/), leaves: { "taken.yaml": SQUATTER } },
  ),
  install(
    { id: "variant-chat-q8", name: "other" },
    { gives: refused(/not known to be in other\.yaml/), leaves: { "other.yaml": absent } },
  ),
  install({ id: "clash-left" }, {}),
  install(
    { id: "clash-right" },
    { gives: refused(/clash\.bin differs.*clash-left/), leaves: { "clash.bin": /^clash-left/ } },
  ),

  importAs("first", "$first_gguf", { sends: "POST /models/import-uri", leaves: { "model.gguf": "first" } }),
  importAs("second", "$second_gguf", {
    gives: {
      ...refused(/already has a file called model\.gguf, which first uses/),
      next: /create_model_config/,
    },
    leaves: { "second.yaml": absent },
  }),
  {
    tool: "create_model_config",
    input: {
      request: {
        name: "second",
        backend: "llama-cpp",
        parameters: { model: "second/model.gguf" },
        download_files: [{ filename: "second/model.gguf", uri: "$second_gguf" }],
      },
      confirm: true,
    },
    sends: "POST /models/import",
    json: { name: /^localai-mcp-/, disabled: true },
    gives: {},
    leaves: { "second/model.gguf": "second", "model.gguf": "first" },
  },
  importAs("third", "$signed_gguf", {
    sends: "POST /models/import-uri",
    json: { uri: /expires=9#\.gguf$/, preferences: { name: "third" } },
    leaves: { "signed.gguf": "third", "third.yaml": /model: signed\.gguf/ },
  }),
  importAs("fourth", "$web_page", { gives: refused(/has no weights/, 200), leaves: {} }, "llama-cpp"),

  {
    tool: "list_models",
    restarts: true,
    sends: "GET /v1/models",
    gives: {
      data: {
        data: ["variant-chat-q8", "other", "clash-left", "first", "second", "third"].map((id) => ({ id })),
      },
    },
    leaves: {
      "variant-chat-q8.yaml": MINE,
      "taken.yaml": SQUATTER,
      "model.gguf": "first",
      "second/model.gguf": "second",
    },
  },

  // While a slow download holds the queue, nothing may take the name or file of a job that waits behind it.
  {
    ...queue("install_model", { id: "$slow_gallery_model" }),
    sends: "POST /models/apply",
    keeps: { download: "job_id" },
  },
  {
    ...queue("import_model_uri", { uri: "$first_queued", preferences: { name: "queued" } }),
    sends: "POST /models/import-uri",
    keeps: { import: "job_id" },
  },
  {
    ...queue("import_model_uri", { uri: "$second_queued", preferences: { name: "behind" } }),
    gives: refused(/still going to write or delete the file queued\.gguf/),
  },
  {
    tool: "create_model_config",
    needs: ["import"],
    input: { request: { name: "queued", backend: "llama-cpp" }, confirm: true },
    gives: refused(/still going to write or delete the model "queued"/),
  },
  {
    tool: "cancel_download",
    input: { job_id: "$download", confirm: true },
    sends: "POST /api/operations/$download/cancel",
    gives: {},
  },
  {
    tool: "get_model_job",
    input: { uuid: "$import", wait: true },
    sends: "GET /models/jobs/$import",
    gives: { state: "completed" },
    leaves: { "queued.gguf": "first" },
  },

  ...["variant-chat-q8", "clash-left", "first", "second", "third", "fourth"].map(remove),
  { ...deleteModel("queued"), needs: ["import"] },
  {
    ...remove("other"),
    sends: "POST /models/edit/other",
    leaves: { "model.gguf": absent, "variant-chat-q8.bin": absent },
  },
];
