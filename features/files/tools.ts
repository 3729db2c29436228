// The tools for the user's files and for what we made. Start-up reads this file, so each imports its work late.

import * as z from "zod";
import { tool } from "../../runtime/core/feature.js";
import { confirmArgument } from "../../runtime/core/user-files.js";

const GROUPS = ["files", "everyday"];
export const KINDS = ["image", "audio", "video", "mesh", "text"] as const;

const paging = {
  limit: z.int().min(1).max(200).optional(),
  offset: z.int().min(0).optional(),
};

export const listFiles = tool({
  name: "list_files",
  description: "List the user's files, with kind, size, date and dimensions or duration.",
  effect: "read",
  groups: GROUPS,
  // Masking would only damage a name that the model must type again.
  verbatim: true,
  input: z.object({
    path: z.string().optional().describe("Folder"),
    glob: z.string().optional().describe("Such as **/*.jpg"),
    newest: z.boolean().optional().describe("Latest first"),
    ...paging,
  }),
  unadvertised: ["limit"],
  otherNames: { folder: "path", directory: "path", pattern: "glob" },
  run: async (input, context) => (await import("./list-files.js")).listFolder(input, context),
});

export const showFile = tool({
  name: "show_file",
  description: "Show a picture, recording, video or document. With save_as, copy or convert it.",
  effect: "read",
  groups: GROUPS,
  view: "media",
  userFiles: { saves: { media: "any", wordsAt: "text" } },
  input: z.object({
    path: z.string().describe("Or data:,TEXT to save your own text"),
    at: z.number().min(0).max(1e6).optional().describe("Second of a video to see as a picture"),
  }),
  unadvertised: ["confirm"],
  otherNames: { file: "path" },
  run: async (input, context) => (await import("./show-file.js")).show(input, context),
});

export const listOutputs = tool({
  name: "list_outputs",
  description: "List what was generated, newest first, with prompt, model and seed.",
  effect: "read",
  groups: GROUPS,
  verbatim: true,
  input: z.object({
    kind: z.enum(KINDS).optional(),
    query: z.string().optional().describe("Words in the prompt"),
    since: z.string().optional().describe("today, 3h, 7d or a date"),
    ...paging,
  }),
  unadvertised: ["limit", "offset"],
  run: async (input, context) => (await import("./outputs.js")).pageOfOutputs(input, context),
});

export const regenerate = tool({
  name: "regenerate",
  description: "Make an earlier output again, with some arguments changed.",
  effect: "generate",
  groups: GROUPS,
  view: "media",
  input: z.object({
    path: z.string().describe("From list_outputs"),
    // Hosts are shown the first form, text, because under a strict grammar an open object can only be empty.
    changes: z
      .union([z.string(), z.record(z.string(), z.unknown())])
      .optional()
      .describe('JSON; {"seed":-1} draws a new seed'),
    save_as: z.string().optional().describe("Where the new one goes"),
    confirm: confirmArgument,
  }),
  unadvertised: ["save_as", "confirm"],
  run: async (input, context) => (await import("./regenerate.js")).makeAgain(input, context),
});

export const deleteOutputs = tool({
  name: "delete_outputs",
  description: "Delete files in the output folder, by age or name. Needs confirm.",
  effect: "destroy",
  groups: GROUPS,
  confirm: "delete those generated files for good",
  input: z.object({
    older_than: z.string().optional().describe("Such as 30d"),
    paths: z.array(z.string()).optional(),
    confirm: confirmArgument,
  }),
  otherNames: { path: "paths", name: "paths", names: "paths" },
  would: async (input, context) => (await import("./delete-outputs.js")).wouldDelete(input, context),
  run: async (input, context) => (await import("./delete-outputs.js")).remove(input, context),
});
