import { basename, extname } from "node:path";
import { unescape as unescapeLeniently } from "node:querystring";
import type { Folders } from "../core/feature.js";
import type { MediaKind } from "../core/kinds.js";
import { Media } from "../core/media.js";
import { Failure, inField } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import type { Download } from "./download.js";
import { findFile } from "./find.js";
import type { Holdings } from "./holdings.js";
import { inlineFile } from "./inline-data.js";
import { identify, typeOfName, UNKNOWN_TYPE } from "./media-type.js";
import { OUTPUT_URI, outputPath } from "./outputs.js";
import { kindOfResult } from "./results.js";
import { TempFile } from "./temp-file.js";

const NOT_BASE64 = /[^\w+/=\s-]/;
const SHORTEST_BARE_BASE64 = 32;

const TYPES_OF_KIND: Record<MediaKind, RegExp> = {
  image: /^image\//,
  // LocalAI takes the sound out of a video with ffmpeg.
  audio: /^(audio|video)\/|^application\/ogg$/,
  video: /^video\/|^image\/gif$/,
  mesh: /^model\//,
  any: /^/,
};

/** Where one call's files may come from. */
export interface Sources {
  settings: Settings;
  folders: Folders;
  heldFiles: Map<string, Media>;
  signal: AbortSignal;
  holdings: Holdings;
  /** Opens a file that LocalAI generated. Gives undefined for any other URL. */
  openGenerated(url: URL): Promise<Download | undefined>;
}

interface Found {
  source: Buffer | string;
  size: number;
  /** It is a file under the roots. Anything else is an upload, to which the limit always applies. */
  isLasting?: true;
  name?: string;
  declaredType?: string;
}

/** Turns the file arguments of one call, in any form, into media, within the call's upload limit. */
export class FileReader {
  readonly #sources: Sources;
  #room: number;
  #last: Promise<unknown> = Promise.resolve();

  constructor(sources: Sources) {
    this.#sources = sources;
    this.#room = sources.settings.maxUploadBytes;
  }

  /** Files are read in turn, so that each is held to the room that the others have left. */
  read(field: string, reference: string, kind: MediaKind, anySizeOnDisk = false): Promise<Media> {
    const media = this.#last.then(() => inField(field, this.#read(reference, kind, anySizeOnDisk)));
    this.#last = media;
    return media;
  }

  async #read(reference: string, kind: MediaKind, anySizeOnDisk: boolean): Promise<Media> {
    const held = this.#sources.heldFiles.get(reference);
    if (held) return held;
    const { source, size, isLasting, name = "upload", declaredType } = await this.#find(reference.trim());
    if (!anySizeOnDisk || !isLasting) this.#room -= size;
    if (this.#room < 0) throw this.#tooLarge();
    if (size === 0) throw new Failure("the file is empty");
    const { mimeType, extension } = await identify(source, declaredType, await typeOfName(name));
    if (mimeType !== UNKNOWN_TYPE && !TYPES_OF_KIND[kind].test(mimeType)) {
      throw new Failure(`this takes ${kind} files, not ${mimeType}`);
    }
    // LocalAI and its backends go by the extension.
    return new Media(extname(name) ? name : `${name}.${extension}`, mimeType, size, source, isLasting);
  }

  async #find(reference: string): Promise<Found> {
    if (/^data:/i.test(reference)) return fromDataUri(reference);
    if (/^base64:/i.test(reference)) return fromBase64(reference.slice("base64:".length));
    if (/^https?:\/\//i.test(reference)) return this.#download(new URL(reference));
    // Some of LocalAI's own fields take base64 with no prefix. It counts as that only if it decodes to a known format.
    if (reference.length >= SHORTEST_BARE_BASE64 && !NOT_BASE64.test(reference)) {
      const bare = fromBase64(reference);
      if ((await identify(bare.source)).mimeType !== UNKNOWN_TYPE) return bare;
    }
    const { settings, folders } = this.#sources;
    const saved = kindOfResult(reference) === "data" ? `${OUTPUT_URI}results/${reference}.json` : reference;
    const { path, stats } = await findFile(outputPath(saved, settings.outputDir) ?? saved, folders);
    return { source: path, size: stats.size, name: basename(path), isLasting: true };
  }

  async #download(url: URL): Promise<Found> {
    const { settings, signal, openGenerated, holdings } = this.#sources;
    const collect = async ({ chunks, mimeType }: Download): Promise<Found> => {
      const file = holdings.own(new TempFile());
      for await (const chunk of chunks) {
        if (file.size + chunk.length > this.#room) throw this.#tooLarge();
        await file.append(chunk);
      }
      const name = basename(url.pathname) || undefined;
      return { source: file.path, size: file.size, name, declaredType: mimeType };
    };
    const generated = await openGenerated(url);
    if (generated) return collect(generated);
    const { download } = await import("./download.js");
    return download(url, settings, signal, collect);
  }

  #tooLarge(): Failure {
    const limit = this.#sources.settings.maxUploadBytes;
    return new Failure(`the call's files are over ${limit} bytes (LOCALAI_MCP_MAX_UPLOAD_BYTES)`);
  }
}

function fromDataUri(uri: string): Found {
  const comma = uri.indexOf(",");
  if (comma < 0) throw new Failure("the data: URI has no comma before its data");
  const label = uri.slice("data:".length, comma);
  const data = uri.slice(comma + 1);
  if (/;base64$/i.test(label))
    return { ...fromBase64(data.includes("%") ? unescapeLeniently(data) : data), declaredType: label };
  // One run of escapes at a time: given a whole text with a stray "%", Node would garble its accents.
  const source = Buffer.from(data.replaceAll(/(?:%[\da-f]{2})+/gi, (run) => unescapeLeniently(run)));
  return { source, size: source.length, declaredType: label };
}

function fromBase64(data: string): Found {
  const file = inlineFile(data);
  if (file) return { source: file.path, size: file.size };
  // Node would skip what is not base64, and so turn a shortened "AAAA..." into a broken file.
  if (NOT_BASE64.test(data)) throw new Failure("the data is not valid base64");
  const source = Buffer.from(data, "base64");
  return { source, size: source.length };
}
