// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaP2PNodesResponse } from "../types.js";

export type Request = Record<string, never>;

export type Response = SchemaP2PNodesResponse;

export const listP2pNodes = defineOperation<Request, Response>({
  name: "list_p2p_nodes",
  description: "List the peers in LocalAI's peer-to-peer network.",
  effect: "read",
  groups: ["cluster", "admin"],
  alsoAt: ["GET /api/p2p/workers", "GET /api/p2p/federation"],
  method: "GET",
  path: "/api/p2p",
  documentedPath: "/api/p2p",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
