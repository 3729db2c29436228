import { basename, extname } from "node:path";
import { unescape as unescapeLeniently } from "node:querystring";
import { fileURLToPath } from "node:url";
import { Media } from "../core/media.js";
import { Failure } from "../core/outcome.js";
import type { Call } from "../core/tool.js";
import { send } from "../pipeline/door.js";
import { kindOfResult } from "../results/result-id.js";
import { type Download, download } from "./download.js";
import { findUnderRoots } from "./file-root.js";
import { generatedPath } from "./generated.js";
import { identify, typeOfName, UNKNOWN_TYPE } from "./media-type.js";
import { OUTPUT_URI } from "./output-uri.js";
import { outputPath } from "./outputs.js";

const NOT_BASE64 = /[^\w+/=\s-]/;
const SHORTEST_BARE_BASE64 = 32;

interface Found {
  source: Buffer | string;
  size: number;
  name?: string;
  declaredType?: string;
}

/** Turns the file arguments of one call, in any form, into media, within the call's upload limit. */
export class FileReader {
  readonly #call: Call;
  #room: number;
  #last: Promise<unknown> = Promise.resolve();

  constructor(call: Call) {
    this.#call = call;
    this.#room = call.settings.maxUploadBytes;
  }

  /** Files are read in turn, so that each is held to the room that the others have left. */
  read(reference: string): Promise<Media> {
    const media = this.#last.then(() => this.#read(reference));
    this.#last = media;
    return media;
  }

  async #read(reference: string): Promise<Media> {
    const { source, size, name = "upload", declaredType } = await this.#find(reference.trim());
    this.#room -= size;
    if (this.#room < 0) throw this.#tooLarge();
    if (size === 0) throw new Failure("the file is empty");
    const { mimeType, extension } = await identify(source, declaredType, typeOfName(name));
    // LocalAI and its backends go by the extension.
    return new Media(extname(name) ? name : `${name}.${extension}`, mimeType, size, source);
  }

  async #find(reference: string): Promise<Found> {
    if (/^data:/i.test(reference)) return fromDataUri(reference);
    if (/^base64:/i.test(reference)) return fromBase64(reference.slice("base64:".length));
    if (/^https?:\/\//i.test(reference)) return this.#download(new URL(reference));
    // Some of LocalAI's own fields take base64 with no prefix. Known content tells it from a path.
    if (reference.length >= SHORTEST_BARE_BASE64 && !NOT_BASE64.test(reference)) {
      const bare = fromBase64(reference);
      if ((await identify(bare.source)).mimeType !== UNKNOWN_TYPE) return bare;
    }
    const { settings, fileRoots } = this.#call;
    const saved = kindOfResult(reference) === "data" ? `${OUTPUT_URI}results/${reference}.json` : reference;
    const local = /^file:/i.test(reference) ? fileURLToPath(reference) : saved;
    const { path, size } = await findUnderRoots(outputPath(local, settings.outputDir) ?? local, fileRoots);
    return { source: path, size, name: basename(path) };
  }

  async #download(url: URL): Promise<Found> {
    const { settings, signal } = this.#call;
    const collect = async ({ chunks, mimeType }: Download): Promise<Found> => {
      const pieces: Buffer[] = [];
      let size = 0;
      for await (const chunk of chunks) {
        size += chunk.length;
        if (size > this.#room) throw this.#tooLarge();
        pieces.push(chunk);
      }
      const name = basename(url.pathname) || undefined;
      return { source: Buffer.concat(pieces), size, name, declaredType: mimeType };
    };
    const path = url.origin === new URL(settings.baseUrl).origin && generatedPath(url.href);
    if (!path) return download(url, settings, signal, collect);
    const answer = await send({ method: "GET", path, repeatable: true }, this.#call);
    if (answer.status !== 200) throw new Failure(`${url.origin} answered ${answer.status}. Check the URL`);
    return collect({ chunks: answer.chunks(), mimeType: answer.mimeType });
  }

  #tooLarge(): Failure {
    const limit = this.#call.settings.maxUploadBytes;
    return new Failure(`the call's files are over ${limit} bytes (LOCALAI_MCP_MAX_UPLOAD_BYTES)`);
  }
}

function fromDataUri(uri: string): Found {
  const comma = uri.indexOf(",");
  if (comma < 0) throw new Failure("the data: URI has no comma before its data");
  const label = uri.slice("data:".length, comma);
  const data = uri.includes("%", comma) ? unescapeLeniently(uri.slice(comma + 1)) : uri.slice(comma + 1);
  if (/;base64$/i.test(label)) return { ...fromBase64(data), declaredType: label };
  const source = Buffer.from(data);
  return { source, size: source.length, declaredType: label };
}

function fromBase64(data: string): Found {
  // Node would skip what is not base64, and so turn a shortened "AAAA..." into a broken file.
  if (NOT_BASE64.test(data)) throw new Failure("the data is not valid base64");
  const source = Buffer.from(data, "base64");
  return { source, size: source.length };
}
