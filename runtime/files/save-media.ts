import { stat } from "node:fs/promises";
import { join } from "node:path";
import { Failure } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { identify, UNKNOWN_TYPE } from "./media-type.js";
import { OUTPUT_URI } from "./output-uri.js";
import { type Content, unguessable, writeAtomically } from "./outputs.js";
import { completeWavHeader } from "./wav.js";

export type SavedFile = {
  size_bytes: number;
  mime_type: string;
  saved_path: string;
  uri: string;
};

/** Saves media under a name that says which tool made it, with the extension that its content calls for. */
export async function saveMedia(
  content: Content,
  maker: string,
  declaredType: string | undefined,
  { outputDir }: Settings,
): Promise<SavedFile> {
  const facts = { size_bytes: 0, mime_type: UNKNOWN_TYPE };
  const name = await writeAtomically(outputDir, content, async (draft: string): Promise<string> => {
    facts.size_bytes = (await stat(draft)).size;
    if (facts.size_bytes === 0) {
      throw new Failure("LocalAI reported success but sent an empty file. get_backend_logs may say why.");
    }
    const { mimeType, extension } = await identify(draft, declaredType);
    facts.mime_type = mimeType;
    if (extension === "wav") await completeWavHeader(draft, facts.size_bytes);
    return `${maker}-${unguessable()}.${extension}`;
  });
  return { ...facts, saved_path: join(outputDir, name), uri: OUTPUT_URI + name };
}
