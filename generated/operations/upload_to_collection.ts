// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  name: string;
  file: string;
  extra_form?: Record<string, string>;
};

export type Response = {
  status?: string;
  filename?: string;
  key?: string;
};

export const uploadToCollection = defineOperation<Request, Response>({
  name: "upload_to_collection",
  description: "Add a text, Markdown or PDF file to a document collection.",
  effect: "change",
  groups: ["retrieval"],
  choices: { name: { noun: "collection", from: "list_collections", at: ["collections"], check: "before" } },
  switch: "agents",
  method: "POST",
  path: "/api/agents/collections/{name}/upload",
  parameters: {
    name: { in: "path", slash: "escaped" },
    file: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  files: { file: ["any", "upload"] },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "An existing collection" },
      file: { type: "string", description: "Document to index (path, URL or data URI)" },
    },
    required: ["name", "file"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "An existing collection" },
      file: { type: "string", description: "Document to index (path, URL or data URI)" },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
    },
    required: ["name", "file"],
    additionalProperties: false,
  },
});
