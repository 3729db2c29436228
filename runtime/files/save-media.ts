import { open, stat } from "node:fs/promises";
import { join } from "node:path";
import type { SavedFile } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { identify, UNKNOWN_TYPE } from "./media-type.js";
import { type Content, OUTPUT_URI, unguessable, writeAtomically } from "./outputs.js";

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
    const { mimeType, extension } = await identify(draft, declaredType);
    facts.mime_type = mimeType;
    if (extension === "wav") await completeWavHeader(draft, facts.size_bytes);
    return `${maker}-${unguessable()}.${extension}`;
  });
  return { ...facts, saved_path: join(outputDir, name), uri: OUTPUT_URI + name };
}

/** Gives a streamed WAV the sizes that its writer could not know. Without them, players show no length. */
async function completeWavHeader(path: string, size: number): Promise<void> {
  const file = await open(path, "r+");
  try {
    const { buffer: header } = await file.read(Buffer.alloc(44), 0, 44, 0);
    if (header.toString("latin1", 36, 40) !== "data" || header.readUInt32LE(40) <= size - 44) return;
    header.writeUInt32LE(size - 8, 4);
    header.writeUInt32LE(size - 44, 40);
    await file.write(header, 0, 44, 0);
  } finally {
    await file.close();
  }
}
