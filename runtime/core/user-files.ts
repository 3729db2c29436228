// `save_as`, `each` and `input_file` work alike on every tool that takes them. This file says which tools
// do and what hosts are told. features/files/ gives the three their behaviour.

import * as z from "zod";
import type { JsonObject } from "./json.js";
import type { MediaKind } from "./kinds.js";
import type { Schema } from "./schema.js";

export interface UserFiles {
  /** `each` puts one file after another into the argument `at`, and its name within the folder into `nameAt`. */
  each?: { at: string; kind: MediaKind; nameAt?: string };
  /** The argument that the text of `input_file` stands in for. */
  textAt?: string;
  saves?: Saves;
}

/** What of a tool's outcome `save_as` can keep. Any outcome can go into a table. */
export interface Saves {
  media?: MediaKind;
  /** The paths, in the outcome, of its text and of the rows of a table. */
  wordsAt?: string;
  rowsAt?: string;
  /** The rows are timed lines of speech, given these arguments. So they can be subtitles too. */
  timedWith?: JsonObject;
}

export type UserFileArguments = {
  save_as?: string;
  each?: string;
  input_file?: string;
  confirm?: boolean;
};

export const confirmArgument: z.ZodOptional<z.ZodBoolean> = z
  .boolean()
  .optional()
  .describe("true once the user has agreed");

const EXAMPLES = { image: "a.png", audio: "a.mp3", video: "a.mp4", mesh: "a.glb", any: "b.png" };

/** The arguments that a tool gains by these facts. */
export function userFileArguments({ each, textAt, saves }: UserFiles): Record<string, z.ZodType> {
  const path = (hint: string): z.ZodType => z.string().optional().describe(hint);
  const lastPart = (dotted: string): string | undefined => dotted.split(".").at(-1);
  const example = saves?.media
    ? EXAMPLES[saves.media]
    : saves?.timedWith
      ? "a.srt"
      : saves?.wordsAt && "a.md";
  const thenSave = saves?.media || saves?.timedWith ? "; put {name} in save_as" : saves && "; save_as a .csv";
  return {
    ...(textAt && { input_file: path(`Document to use as ${lastPart(textAt)}`) }),
    ...(each && { each: path(`Folder or glob: runs once a file${thenSave ?? ""}`) }),
    // Replacing a file needs consent.
    ...(saves && { save_as: path(`Path such as out/${example ?? "a.csv"}`), confirm: confirmArgument }),
  };
}

/** A host would insist on a required argument even when `each` or `input_file` is given in its place. */
export function withStandInsOptional(advertised: Schema, { each, textAt }: UserFiles = {}): Schema {
  const { each: showsEach, input_file: showsInputFile } = advertised.properties ?? {};
  const paths = [showsEach && each?.at, showsInputFile && textAt].flatMap((path) => path ?? []);
  return paths.reduce((schema, path) => withOptional(schema, path.split(".")), advertised);
}

function withOptional({ required = [], ...schema }: Schema, [name = "", ...below]: string[]): Schema {
  const given = schema.properties?.[name];
  const inner = given && below.length > 0 ? withOptional(given, below) : undefined;
  const stillRequired = inner?.required ? required : required.filter((other) => other !== name);
  return {
    ...schema,
    ...(inner && { properties: { ...schema.properties, [name]: inner } }),
    ...(stillRequired.length > 0 && { required: stillRequired }),
  };
}
