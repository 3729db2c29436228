import type { Context, Tool } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { clip, type Done, Failure, inField, messageOf, type Outcome } from "../../runtime/core/outcome.js";
import type { Saves, UserFileArguments } from "../../runtime/core/user-files.js";
import { plainPath } from "../../runtime/files/file-root.js";
import { requireFfmpeg } from "../speech/convert.js";
import { requireConsentToReplace } from "./consent.js";
import { destinationAt } from "./destination.js";
import { extensionOf, type Format, formatOf } from "./formats.js";
import { saveFiles } from "./save-file.js";
import { PREVIEW_CHARACTERS, saveText } from "./save-text.js";

/** What LocalAI makes, so that saving it takes no ffmpeg. */
const AS_MADE: Record<string, string | undefined> = { audio: "wav", video: "mp4" };

export interface Saving {
  /** Arguments without which the answer would lack what the format holds. */
  needs?: JsonObject;
  save(outcome: Done): Promise<Outcome>;
}

/** Checks all that can be checked before LocalAI is asked. */
export async function prepareToSave(
  tool: Tool,
  input: JsonObject & UserFileArguments,
  context: Context,
): Promise<Saving> {
  const { save_as: path = "" } = input;
  const { saves = {} } = tool.userFiles ?? {};
  if (path.includes("{name}"))
    throw new Failure("save_as: {name} needs each, which fills it. Nothing was sent.");
  const format = await checkFormat(path, saves, context);
  const destination = await inField("save_as", destinationAt(path, context));
  await requireConsentToReplace([destination], tool, input, context);

  const save = async (outcome: Done): Promise<Outcome> => {
    const isCopy = extensionOf(outcome.saved_path ?? "") === format.extension;
    if (!isCopy && ["subtitles", "text", "table"].includes(format.family))
      return saveText(outcome, destination, format, saves, context);
    const saved = await saveFiles(outcome, destination, format, Boolean(tool.makes), context);
    return { ...saved, text: saved.text && clip(saved.text, PREVIEW_CHARACTERS) };
  };
  return {
    needs: format.family === "text" ? undefined : saves.timedWith,
    save: (outcome) => save(outcome).catch((error: unknown) => notSaved(outcome, path, error, tool)),
  };
}

/** A generation is done by now, so the failure keeps all of it. */
function notSaved(outcome: Done, path: string, error: unknown, { effect }: Tool): Outcome {
  const failure = { ok: false, error: `Nothing was saved as ${path}. ${messageOf(error)}` } as const;
  if (effect !== "generate") return failure;
  const next = outcome.saved_path
    ? "Do not generate it again: show_file with save_as copies it from saved_path."
    : "The answer is in this result.";
  return { ...outcome, ...failure, next };
}

export async function checkFormat(path: string, saves: Saves, context: Context): Promise<Format> {
  const format = await inField(
    "save_as",
    Promise.resolve(plainPath(path)).then((plain) => formatOf(plain, saves)),
  );
  const asMade = AS_MADE[saves.media ?? ""];
  if (asMade && format.family !== "table" && format.extension !== asMade) await requireFfmpeg(context);
  return format;
}
