import * as z from "zod";
import { schemaOf } from "../runtime/core/schema.js";
import { type UserFiles, userFileArguments } from "../runtime/core/user-files.js";
import type { Fields } from "./fields.js";
import type { Entry } from "./shapes.js";

type Keys = Pick<Entry, "each" | "each_name" | "input_file" | "saves" | "makes">;

/** What an entry says about `save_as`, `each` and `input_file`. Undefined if its tool takes none of them. */
export function userFilesOf(entry: Keys, fields: Fields, files: Entry["files"]): UserFiles | undefined {
  const { each, each_name: name, input_file: text, saves, makes } = entry;
  if (!each && !text && !saves && !makes) return undefined;
  const textAt = text && fields.pathOf("input_file", text);
  // A tool that takes a document and no other file runs over a folder of documents.
  const at = each ? fields.pathOf("each", each) : textAt && "input_file";
  const nameAt = name && fields.pathOf("each_name", name);
  const inData = (path?: string): string | undefined => path && `data.${path}`;
  return {
    each: at ? { at, kind: files?.[at]?.[0] ?? "any", nameAt } : undefined,
    textAt,
    saves: (saves ?? makes) && {
      media: makes ?? saves?.media,
      wordsAt: inData(saves?.words),
      rowsAt: inData(saves?.rows),
      timedWith: saves?.timed_with,
    },
  };
}

export function addUserFileArguments(userFiles: UserFiles, fields: Fields): void {
  const { properties = {} } = schemaOf(z.object(userFileArguments(userFiles)));
  for (const [name, field] of Object.entries(properties)) fields.add(name, field);
}
