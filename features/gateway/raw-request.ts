import * as z from "zod";
import { tool } from "../../runtime/core/feature.js";
import { METHODS } from "../../runtime/core/operation.js";
import { confirmArgument } from "../../runtime/core/user-files.js";

const anyObject = z.record(z.string(), z.unknown());

export const rawRequest = tool({
  name: "raw_request",
  description:
    "Send any HTTP request to LocalAI, for a route that has no tool. Anything but GET needs confirm. " +
    "Returns the answer in data or text.",
  effect: "destroy",
  groups: ["advanced"],
  dispatches: true,
  // `sendRaw` masks the answer, since only it knows whether the route reveals a secret on request.
  verbatim: true,
  input: z.object({
    method: z.enum(METHODS),
    path: z.string().describe("Such as /version"),
    query: anyObject.optional().describe("Query parameters"),
    body: z
      .union([anyObject, z.array(z.unknown()), z.string()])
      .optional()
      .describe("JSON, or YAML as text"),
    extra_headers: z.record(z.string(), z.string()).optional(),
    timeout_seconds: z.number().min(0.1).max(86_400).optional(),
    confirm: confirmArgument,
  }),
  run: (request, context) => context.sendRaw(request),
});
