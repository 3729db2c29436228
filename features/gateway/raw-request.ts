import { METHODS } from "../../runtime/core/operation.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { type Call, CONFIRM_ARGUMENT, defineHelper } from "../../runtime/core/tool.js";
import type { RawInput } from "../../runtime/policy/raw-request.js";

const NAME = "raw_request";

export const rawRequest = defineHelper<RawInput>({
  name: NAME,
  description:
    "Send any HTTP request to LocalAI, for a route that has no tool. Anything but GET needs confirm. " +
    "Returns the answer in data or text.",
  words: [
    "arbitrary endpoint",
    "custom HTTP call",
    "curl",
    "undocumented route",
    "call a URL path directly",
    "send a raw GET or POST",
    "hit an endpoint that has no tool",
    "manual low level API request",
    "make my own REST request",
    "send a GET to an /api path directly",
    "PUT, PATCH or DELETE to a path",
    "passthrough to the HTTP API",
    "manual API request",
  ],
  effect: "destroy",
  groups: ["advanced"],
  dispatches: true,
  // It masks for itself, since only it knows when a secret was asked for and confirmed.
  verbatim: true,
  properties: {
    method: { type: "string", enum: [...METHODS] },
    path: { type: "string", description: "Such as /version" },
    query: { type: "object", additionalProperties: true, description: "Query parameters" },
    body: {
      description: "JSON, or YAML as text",
      anyOf: [
        { type: "object", additionalProperties: true },
        { type: "array", items: {} },
        { type: "string" },
      ],
    },
    extra_headers: { type: "object", additionalProperties: { type: "string" } },
    timeout_seconds: { type: "number", minimum: 0.1, maximum: 86_400 },
    confirm: CONFIRM_ARGUMENT,
  },
  required: ["method", "path"],
  async run(input: RawInput, call: Call): Promise<Outcome> {
    return (await import("../../runtime/policy/raw-request.js")).sendRaw(NAME, input, call);
  },
});
