import type { Context } from "../../runtime/core/feature.js";
import type { MediaKind } from "../../runtime/core/kinds.js";
import type { Media } from "../../runtime/core/media.js";
import { Failure, inField } from "../../runtime/core/outcome.js";
import { kindOf } from "../../runtime/files/media-type.js";
import { textOf } from "../documents/read.js";
import { fitPicture } from "../pictures/fit.js";
import { fitRecording } from "../speech/fit.js";

/** Undefined for what a model is given as text. That goes for an SVG too, of which it makes more that way. */
export function mediaKindOf({ mimeType }: Media): MediaKind | undefined {
  const kind = kindOf(mimeType);
  return kind === "mesh" || mimeType === "image/svg+xml" ? undefined : kind;
}

/** Reads the files of one conversation, each in a form that a chat model takes. */
export class AttachedFiles {
  readonly #count: number;
  readonly #context: Context;

  /** `count` files share one request to LocalAI, which limits its size. */
  constructor(count: number, context: Context) {
    this.#count = count;
    this.#context = context;
  }

  async read(field: string, reference: unknown, kind: MediaKind): Promise<Media> {
    if (typeof reference !== "string") throw new Failure(`A message part has no ${field}. Nothing was sent.`);
    return this.#context.readFile(field, reference, kind);
  }

  async media(field: string, reference: unknown, kind: MediaKind): Promise<Media> {
    return this.fitted(field, await this.read(field, reference, kind), kind);
  }

  async fitted(field: string, media: Media, kind: MediaKind): Promise<Media> {
    if (kind === "image") return inField(field, fitPicture(media, this.#count));
    return kind === "audio" ? inField(field, fitRecording(media, this.#context)) : media;
  }

  async quoted(field: string, document: Media): Promise<string> {
    return `\n\n${document.name}:\n${await inField(field, textOf(document, this.#context))}`;
  }
}
