import { extname } from "node:path";
import { Failure } from "../../runtime/core/outcome.js";
import type { Saves } from "../../runtime/core/user-files.js";

/** All that `save_as` writes. It leaves out whatever a program might run or obey, such as .json and .html. */
const FORMATS = {
  image: ["png", "jpg", "jpeg", "webp", "gif", "avif", "tiff"],
  audio: ["wav", "mp3", "flac", "ogg", "opus", "m4a"],
  video: ["mp4", "webm", "mov"],
  mesh: ["glb"],
  subtitles: ["srt", "vtt"],
  text: ["txt", "md"],
  table: ["csv", "jsonl"],
};

export type Family = keyof typeof FORMATS;

export interface Format {
  family: Family;
  extension: string;
}

/** The format that a path's extension asks for, if this tool's outcome can take it. */
export function formatOf(path: string, saves: Saves): Format {
  const extension = extensionOf(path);
  const families = familiesFor(saves);
  const family = families.find((one) => FORMATS[one].includes(extension));
  if (family) return { family, extension };
  const lacksName = extension ? "" : "add a file's name to any folder: ";
  const valid = families.flatMap((one) => FORMATS[one]).join(", ");
  throw new Failure(
    `${lacksName}the name must end in one of ${valid}${extension && `, not ${extension.slice(0, 20)}`}`,
  );
}

export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

function familiesFor({ media, wordsAt, timedWith }: Saves): Family[] {
  if (media === "any") return Object.keys(FORMATS) as Family[];
  const families: (Family | undefined | "")[] = [
    media,
    media === "video" ? "audio" : undefined,
    timedWith && "subtitles",
    wordsAt && "text",
    "table",
  ];
  return families.filter((family): family is Family => Boolean(family));
}
