import type { Context } from "../../runtime/core/feature.js";
import { clip, type Done, Failure, type Outcome } from "../../runtime/core/outcome.js";
import type { Saves } from "../../runtime/core/user-files.js";
import { typeOfName } from "../../runtime/files/media-type.js";
import type { Content } from "../../runtime/files/outputs.js";
import { subtitles } from "../speech/subtitles.js";
import { type Destination, writeTo } from "./destination.js";
import type { Format } from "./formats.js";
import { itemsOf, linesOf, rewrittenCsv, rowsInJson, tableOf, wordsOf } from "./tables.js";

export const PREVIEW_CHARACTERS = 300;
const CALLS_A_TOOL = /"tool_calls":\[\{|"type":"(tool_use|function_call)"/;

export async function saveText(
  outcome: Done,
  destination: Destination,
  format: Format,
  saves: Saves,
  context: Context,
): Promise<Outcome> {
  const words = wordsOf(outcome, saves);
  const { size } = await writeTo(destination, contentOf(outcome, words, format, saves), context);
  const { ok, status_code, model, seed, note, mime_type, saved_path, uri, size_bytes = 0 } = outcome;
  // Media that came with the text, such as the picture of a detection, stays in the output folder.
  const media = saves.media !== "any" && mime_type ? [{ saved_path, uri, mime_type, size_bytes }] : [];
  const others = [...media, ...(outcome.more_files ?? [])];
  return {
    ...{ ok, status_code, model, seed, note },
    saved_path: destination.path,
    mime_type: await typeOfName(destination.path),
    size_bytes: size,
    text: clip(words || JSON.stringify(itemsOf(outcome, saves).slice(0, 3)), PREVIEW_CHARACTERS),
    ...(others.length > 0 && { more_files: others }),
    // A file of text has no place for these.
    ...(CALLS_A_TOOL.test(JSON.stringify(outcome.data ?? "")) && { data: outcome.data }),
  };
}

function contentOf(outcome: Done, words: string, { family, extension }: Format, saves: Saves): Content {
  if (family === "table" && (saves.rowsAt || !saves.wordsAt))
    return tableOf(() => itemsOf(outcome, saves), extension);
  if (!words.trim()) throw new Failure("It holds no text.");
  if (family === "text") return words.endsWith("\n") ? words : `${words}\n`;
  if (extension === "csv") return rewrittenCsv(words);
  if (extension === "jsonl") return tableOf(() => rowsInJson(words), extension);
  const lines = linesOf(outcome, saves);
  if (lines.length === 0) throw new Failure("It has no timings, which subtitles need.");
  return subtitles(lines, extension === "srt" ? "srt" : "vtt");
}
