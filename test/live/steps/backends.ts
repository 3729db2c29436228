import { addConfig, deleteModel, NAME, refused, type Step, without } from "../step.js";

/** A cluster's workers install backends in another way. The cluster steps cover that. */
const needs = ["standalone", "meta_backend"];

const listBackends = (data: object): Step => ({
  tool: "list_backends",
  needs,
  sends: "GET /backends",
  gives: { data },
});
const failedDownload = { ...refused(/404/, 200), state: "failed", note: /is as it was/ };

export const backends: Step[] = [
  {
    tool: "upgrade_backend",
    needs,
    input: { name: "$unreachable_backend", confirm: true },
    sends: "POST /backends/apply",
    json: { id: "local@$unreachable_backend", force: true },
    gives: failedDownload,
  },
  {
    tool: "install_backend",
    needs,
    input: { request: { id: "$unreachable_backend", force: true }, confirm: true },
    sends: "POST /backends/apply",
    json: { id: "local@$unreachable_backend", force: true },
    gives: failedDownload,
  },
  listBackends([{ Name: "$unreachable_backend" }]),

  {
    tool: "install_backend",
    needs,
    input: { request: { id: "local@$meta_backend" }, confirm: true },
    sends: "POST /backends/apply",
    json: { id: "$meta_backend" },
    gives: { state: "completed" },
  },
  {
    tool: "upgrade_backend",
    needs,
    input: { name: "$meta_backend", confirm: true },
    sends: "POST /backends/apply",
    json: { id: "local@$meta_build", force: true },
    gives: { state: "completed" },
  },
  listBackends([{ Name: "$meta_backend" }, { Name: "$meta_build" }]),

  { ...addConfig("dependent", { name: NAME, backend: "$meta_backend" }), needs },
  {
    tool: "delete_backend",
    needs: ["dependent"],
    input: { name: "$meta_build" },
    sends: "GET /api/models/config-json/$dependent",
    gives: { ok: false, error: new RegExp(`the model ${NAME} cannot load`) },
  },
  deleteModel("$dependent"),
  {
    tool: "delete_backend",
    needs,
    input: { name: "$meta_build", confirm: true },
    sends: "POST /backends/delete/$meta_backend",
    gives: { state: "completed" },
  },
  listBackends(without("meta-backend")),
];
