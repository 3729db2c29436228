import type { MadeKind } from "../../runtime/core/kinds.js";
import { kindOf } from "../../runtime/files/media-type.js";
import { sizeOfPicture } from "../../runtime/files/pictures.js";

const DOCUMENT = /^application\/pdf$|wordprocessingml/;
const TEXT = /^text\/|json|xml$|yaml$|toml$|x-subrip$|javascript$|x-sh$|sql$/;

export type Kind = MadeKind | "document" | "text" | "other";

export interface Extent {
  width?: number;
  height?: number;
  seconds?: number;
}

export function kindOfType(mimeType: string): Kind {
  return kindOf(mimeType) ?? (DOCUMENT.test(mimeType) ? "document" : TEXT.test(mimeType) ? "text" : "other");
}

/** The dimensions or duration of a file, as far as its header tells them. */
export async function extentOf(path: string, kind: Kind): Promise<Extent | undefined> {
  if (kind === "image") return sizeOfPicture(path);
  if (kind !== "audio" && kind !== "video") return undefined;
  const { tracksOf } = await import("../../runtime/files/tracks.js");
  const { width, height, seconds } = (await tracksOf(path)) ?? {};
  return { width, height, seconds: seconds && Math.round(seconds * 10) / 10 };
}
