import * as z from "zod";
import { type Helper, tool } from "../../runtime/core/feature.js";
import { confirmArgument } from "../../runtime/core/user-files.js";

export const askDocument: Helper = tool({
  name: "ask_document",
  description: "Answer from or summarise a PDF, DOCX, HTML or text file of any length.",
  effect: "generate",
  groups: ["text", "files", "everyday"],
  verbatim: true,
  userFiles: { each: { at: "file", kind: "any" }, saves: { wordsAt: "text" } },
  input: z.object({
    file: z.string().describe("Path or URL"),
    question: z.string().optional().describe("Omit to summarise"),
    model: z.string().optional().describe("Chat model"),
    seed: z.number().int().optional().describe("Fix for repeatable output"),
    confirm: confirmArgument,
  }),
  unadvertised: ["confirm", "each", "seed"],
  run: async (input, context) => (await import("./answer.js")).answerFromDocument(input, context),
});
