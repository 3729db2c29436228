// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaP2PNodesResponse } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaP2PNodesResponse;

export const listP2pNodes: Operation<Request, Response, "read"> = {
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
  validator,
};
