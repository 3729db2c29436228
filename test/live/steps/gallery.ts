import { deleteModel, isList, NAME, positive, refused, type Step, TEXT, UUID, without } from "../step.js";

const completed = { state: "completed", job_id: UUID };

const startDownload: Step = {
  tool: "install_model",
  input: { request: { id: "$slow_gallery_model" }, confirm: true },
  sends: "POST /models/apply",
  leavesRunning: true,
  gives: { pending: true, state: "running", next: /get_model_job/ },
  keeps: { download: "job_id" },
};

const downloadEnded: Step = {
  tool: "get_model_job",
  input: { uuid: "$download" },
  sends: "GET /models/jobs/$download",
  settles: 10,
  gives: { state: "cancelled" },
};

export const gallery: Step[] = [
  {
    tool: "list_model_galleries",
    sends: "GET /models/galleries",
    gives: { data: isList },
    keeps: { gallery: "data.name" },
  },
  {
    tool: "list_installable_models",
    needs: ["gallery"],
    sends: "GET /models/available",
    gives: { total: positive, data: [{ name: TEXT, gallery: TEXT, description: TEXT }] },
    keeps: { listed_model: "data.name" },
  },
  {
    tool: "list_installable_models",
    input: { query: "$listed_model", limit: 3 },
    sends: "GET /models/available",
    gives: { data: [{ name: "$listed_model" }] },
  },
  {
    tool: "list_model_variants",
    input: { id: "$gallery_model" },
    sends: "GET /api/models/variants/$gallery_model",
    gives: { data: { variants: isList } },
  },
  {
    tool: "estimate_gallery_model",
    input: { id: "$gallery_model" },
    sends: "GET /api/models/estimate/$gallery_model",
    gives: { data: { sizeBytes: positive } },
  },
  {
    tool: "install_model",
    input: { request: { id: "$gallery_model", name: NAME }, confirm: true },
    sends: "POST /models/apply",
    gives: completed,
    keeps: { install: "job_id", installed: () => NAME },
  },
  {
    tool: "list_models",
    input: { query: NAME },
    sends: "GET /v1/models",
    gives: { data: { data: [{ id: "$installed" }] } },
  },
  {
    tool: "get_model_job",
    input: { uuid: "$install" },
    sends: "GET /models/jobs/$install",
    gives: completed,
  },
  {
    tool: "list_model_jobs",
    input: { limit: 200 },
    sends: "GET /models/jobs",
    gives: { data: [{ uuid: "$install", processed: true }] },
    mostTokens: 8000,
  },
  deleteModel("$installed"),
  {
    tool: "get_model_job",
    input: { uuid: "none" },
    sends: "GET /models/jobs/none",
    gives: refused(/There is no job with that id/, 500),
  },
  {
    tool: "install_model",
    needs: ["gallery"],
    input: { request: { id: `${NAME}-none` }, confirm: true },
    gives: refused(/no gallery model .* Closest: /),
  },
  startDownload,
  { tool: "list_downloads", gives: { data: [{ job_id: "$download" }] } },
  {
    tool: "pause_download",
    input: { job_id: "$download" },
    sends: "POST /api/operations/$download/pause",
    gives: {},
  },
  downloadEnded,
  startDownload,
  {
    tool: "cancel_download",
    input: { job_id: "$download", confirm: true },
    sends: "POST /api/operations/$download/cancel",
    gives: {},
  },
  downloadEnded,
  {
    tool: "import_model_uri",
    input: { request: { uri: "$import_uri", preferences: { name: `${NAME}-import` } }, confirm: true },
    sends: "POST /models/import-uri",
    gives: completed,
    keeps: { imported: () => `${NAME}-import` },
  },
  deleteModel("$imported"),

  {
    tool: "list_backend_galleries",
    sends: "GET /backends/galleries",
    gives: { data: isList },
    keeps: { backend_gallery: "data.name" },
  },
  {
    tool: "list_available_backends",
    needs: ["backend_gallery"],
    sends: "GET /backends/available",
    gives: { total: positive, data: [{ name: TEXT }] },
  },
  {
    tool: "list_known_backends",
    input: { query: "llama-cpp" },
    sends: "GET /backends/known",
    gives: { data: [{ name: "llama-cpp", modality: "text" }] },
  },
  {
    tool: "install_backend",
    input: { request: { id: "$gallery_backend" }, confirm: true },
    sends: "POST /backends/apply",
    gives: completed,
    // A cluster refuses a build for one kind of hardware, and then installs it all the same.
    upstreamFault: ({ status_code }) => status_code === 409,
    keeps: { backend_job: "job_id", new_backend: () => true },
  },
  {
    tool: "get_backend_job",
    input: { uuid: "$backend_job" },
    sends: "GET /backends/jobs/$backend_job",
    gives: completed,
  },
  {
    tool: "list_backend_jobs",
    input: { query: "$gallery_backend" },
    sends: "GET /models/jobs",
    gives: { data: [{ uuid: "$backend_job" }], note: /\/models\/jobs/ },
  },
  {
    tool: "list_backends",
    needs: ["new_backend"],
    settles: 60,
    sends: "GET /backends",
    gives: { data: [{ Name: "$gallery_backend" }] },
  },
  {
    tool: "delete_backend",
    needs: ["new_backend"],
    input: { name: "$gallery_backend", confirm: true },
    sends: "POST /backends/delete/$gallery_backend",
    gives: completed,
  },
  {
    tool: "check_backend_upgrades",
    sends: "POST /backends/upgrades/check",
    gives: { note: /list_backend_upgrades/ },
  },
  {
    tool: "list_backend_upgrades",
    needs: ["old_backend"],
    sends: "GET /backends/upgrades",
    settles: 40,
    gives: { data: (data: object) => Object.keys(data).length > 0 },
  },
  {
    tool: "upgrade_backend",
    needs: ["standalone"],
    input: { name: "$old_backend", confirm: true },
    sends: "POST /backends/apply",
    json: { id: "local@$old_backend", force: true },
    gives: completed,
  },
  {
    tool: "list_backend_upgrades",
    needs: ["standalone", "old_backend"],
    sends: "GET /backends/upgrades",
    settles: 10,
    gives: { data: without("old-backend") },
  },
];
