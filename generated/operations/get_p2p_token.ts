// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string;

export const getP2pToken: Operation<Request, Response, "read"> = {
  name: "get_p2p_token",
  description:
    "Reveal the secret token with which a machine joins the peer-to-peer network. Returns it in text, empty when p2p is off. Needs confirm.",
  effect: "read",
  groups: ["cluster", "admin"],
  confirm: "show the credential of the peer-to-peer network in this conversation",
  revealsSecret: true,
  method: "GET",
  path: "/api/p2p/token",
  documentedPath: "/api/p2p/token",
  parameters: {},
  advertisedSchema: {
    type: "object",
    properties: { confirm: { type: "boolean", description: "true once the user has agreed" } },
  },
  inputSchema: {
    type: "object",
    properties: { confirm: { type: "boolean", description: "true once the user has agreed" } },
    additionalProperties: false,
  },
  validator,
};
