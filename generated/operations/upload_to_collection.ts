// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      file: z.string(),
      default_name: z.string().optional(),
      entry_name: z.string().optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  status?: string;
  filename?: string;
  key?: string;
};

export const uploadToCollection: Operation<Request, Response, "change"> = {
  name: "upload_to_collection",
  description:
    "Index a PDF, DOCX, HTML or text file in a document collection, or with each a whole folder. Unchanged files are skipped.",
  effect: "change",
  groups: ["retrieval"],
  switch: "agents",
  method: "POST",
  path: "/api/agents/collections/{name}/upload",
  parameters: {
    name: { in: "path", slash: "escaped" },
    file: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  files: { file: ["any", "upload"] },
  userFiles: { each: { at: "file", kind: "any", nameAt: "default_name" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Collection; created if missing" },
      file: { type: "string", description: "PDF, DOCX, HTML or UTF-8 text (path, URL or data URI)" },
      default_name: {
        type: "string",
        description: "Name in the collection unless this file has an entry already; each fills it",
      },
      entry_name: {
        type: "string",
        description: "Name in the collection; default the file's. An entry of that name is replaced",
      },
      each: { type: "string", description: "Folder or glob: runs once a file" },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Collection; created if missing" },
      file: { type: "string", description: "PDF, DOCX, HTML or UTF-8 text (path, URL or data URI)" },
      default_name: {
        type: "string",
        description: "Name in the collection unless this file has an entry already; each fills it",
      },
      entry_name: {
        type: "string",
        description: "Name in the collection; default the file's. An entry of that name is replaced",
      },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file", type: "string" },
    },
    required: ["name", "file"],
    additionalProperties: false,
  },
  validator,
};
