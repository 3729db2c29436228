import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import { clip, type Outcome } from "../../runtime/core/outcome.js";
import { isVisiblyUnder } from "../../runtime/files/file-root.js";
import { typeOfName } from "../../runtime/files/media-type.js";
import { makerOf } from "../../runtime/files/outputs.js";
import { Tree } from "../../runtime/files/tree.js";
import { kindOfType } from "./describe.js";
import { statOf } from "./destination.js";
import { momentOf } from "./moments.js";
import { type Paging, pageOf } from "./page.js";
import { allRecords, type OutputRecord } from "./records.js";

const PAGE_SIZE = 10;
const LONGEST_PROMPT = 2000;
const SHOWN_PROMPT = 120;
/** The arguments that say what was asked for, the most telling first. */
const PROMPTS = [
  "prompt",
  "input",
  "text",
  "caption",
  "question",
  "messages.content",
  "input_file",
  "file",
  "image",
];

export interface Output {
  path: string;
  tool: string;
  size: number;
  madeAt: number;
  model?: string;
  seed?: number;
  prompt?: string;
}

/** All that we made and that is still there, newest first. A file from before records has only its tool and time. */
export async function allOutputs(tree: Tree, context: Context): Promise<Output[]> {
  tree.requireListable(tree.outputFolder);
  const known = new Map<string, Omit<Output, "path" | "size" | "madeAt"> & { madeAt?: number }>();
  for (const name of await readdir(tree.outputFolder).catch(() => [])) {
    // The folder may hold the user's own files too.
    const tool = makerOf(name);
    if (tool) known.set(join(tree.outputFolder, name), { tool });
  }
  for await (const record of allRecords(context)) {
    const { path, tool, model, seed, made_at } = record;
    // Servers that start in different folders share one output folder.
    if (tree.roots.some((root) => isVisiblyUnder(root, path)))
      known.set(path, { tool, model, seed, prompt: promptOf(record), madeAt: Date.parse(made_at) });
  }
  const outputs: Output[] = [];
  for (const [path, facts] of known) {
    const file = await statOf(path);
    if (file?.isFile()) outputs.push({ path, size: file.size, madeAt: file.mtimeMs, ...facts });
  }
  return outputs.sort((a, b) => b.madeAt - a.madeAt);
}

export async function pageOfOutputs(
  { kind, query = "", since, ...paging }: { kind?: string; query?: string; since?: string } & Paging,
  context: Context,
): Promise<Outcome> {
  const earliest = since ? momentOf("since", since) : 0;
  const words = query.toLowerCase().split(/\s+/);
  const tree = await Tree.of(context.folders);
  const wanted: Output[] = [];
  for (const output of await allOutputs(tree, context)) {
    const { path, tool, model, prompt, madeAt } = output;
    const text = [basename(path), tool, model, prompt].join(" ").toLowerCase();
    if (madeAt < earliest || !words.every((word) => text.includes(word))) continue;
    if (!kind || kindOfType(await typeOfName(path)) === kind) wanted.push(output);
  }
  return pageOf(
    wanted,
    { limit: PAGE_SIZE, ...paging },
    async ({ path, tool, model, prompt, seed, madeAt }) => ({
      // An output's name is enough to find it, and costs far fewer tokens than its path.
      path:
        makerOf(path) && path === join(tree.outputFolder, basename(path)) ? basename(path) : tree.short(path),
      ...{ tool, model, prompt: prompt && clip(prompt, SHOWN_PROMPT), seed },
      time: `${new Date(madeAt).toISOString().slice(0, 16)}Z`,
    }),
  );
}

function promptOf({ arguments: given }: OutputRecord): string | undefined {
  const texts = PROMPTS.map((name) =>
    [...valuesAt(given, name), ...valuesAt(given, `request.${name}`)].at(-1),
  );
  const prompt = texts.find((text) => typeof text === "string");
  return prompt && clip(prompt, LONGEST_PROMPT);
}
