import { absent, configText, place, refused, type Step, UUID } from "../step.js";

const needs = ["own_instance", "standalone"];
const chat = (content: string) => ({ request: { model: "$chat", messages: [{ role: "user", content }] } });

/** Work that is interrupted, or whose result cannot be saved, is reported as it really stands. */
export const cuttingShort: Step[] = [
  place({ "doomed.yaml": configText("doomed") }),
  {
    tool: "install_model",
    needs,
    shell: {},
    input: { request: { id: "$slow_gallery_model" }, wait: false, confirm: true },
    sends: "POST /models/apply",
    leavesRunning: true,
    gives: { pending: true, exit_code: 0 },
    keeps: { download: "job_id" },
  },
  {
    tool: "delete_model",
    needs: ["download"],
    shell: { interruptsAfterMs: 4000 },
    input: { name: "doomed", confirm: true },
    sends: "POST /models/delete/doomed",
    gives: {
      ...refused(/^The call was interrupted\..*goes on in LocalAI/),
      stopped: false,
      job_id: UUID,
      exit_code: 130,
    },
  },
  {
    tool: "cancel_download",
    input: { job_id: "$download", confirm: true },
    sends: "POST /api/operations/$download/cancel",
    gives: {},
    leaves: { "doomed.yaml": absent },
  },
  {
    tool: "generate_image",
    needs,
    shell: { env: { LOCALAI_MCP_OUTPUT_DIR: "/dev/null/output" } },
    input: { request: { model: "$image", prompt: "A lighthouse", size: "64x64" } },
    sends: "POST /v1/images/generations",
    gives: { not_saved: /Could not save/, url: /generated-images/, base64: /^iVBOR/ },
  },
  {
    tool: "chat",
    needs: [...needs, "real_time"],
    input: chat("SLEEP=60"),
    sends: "POST /v1/chat/completions",
    leavesRunning: true,
    gives: { pending: true },
    keeps: { slow_call: "result_id" },
  },
  { tool: "cancel_result", needs: ["real_time"], input: { id: "$slow_call" }, gives: { stopped: true } },
];
