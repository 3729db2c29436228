import * as z from "zod";
import { tool } from "../../runtime/core/feature.js";
import { confirmArgument } from "../../runtime/core/user-files.js";

// Start-up reads this file, so the work is imported on first use.
export const restoreModelConfig = tool({
  name: "restore_model_config",
  description:
    "Put back a model's config as it was before this server edited, reinstalled or deleted it. " +
    "Deleted weights do not come back. Needs confirm, and asks with the difference.",
  effect: "change",
  confirm: "put back an earlier config of that model",
  groups: ["config", "admin"],
  input: z.object({
    name: z.string().describe("The model"),
    version: z.int().min(1).optional().describe("1, the default, is the latest earlier config"),
    new_name: z.string().optional().describe("Add it as a new model of this name"),
    confirm: confirmArgument,
  }),
  otherNames: { model: "name" },
  would: async (input, context) => (await import("./restore.js")).wouldRestore(input, context),
  run: async (input, context) => (await import("./restore.js")).restore(input, context),
});
