// Opens pictures with sharp, which works off the event loop. It is slow to load, so that waits for first use.

import { readFile, stat } from "node:fs/promises";
import pLimit from "p-limit";
import type { Metadata, Sharp, SharpOptions } from "sharp";
import { Failure, messageOf } from "../core/outcome.js";
import { decodeHeic } from "./heic.js";

export type SharpModule = typeof import("sharp").default;

export interface Size {
  width: number;
  height: number;
}

/** A picture whose header has been read. Its size is the one that it has when upright. */
export interface Picture extends Size {
  header: Metadata;
  isUpright: boolean;
  /** Starts a pipeline on the upright pixels. Run it inside `withSharp` or `decode`. */
  pixels(options?: SharpOptions): Sharp;
}

/** A plain JPEG, PNG or TIFF is decoded a strip at a time. Others are held whole, AVIF several times over. */
const MOST_MEGAPIXELS = { inStrips: 52, whole: 26, avif: 13 };
const MOST_SVG_BYTES = 10_000_000;
const STARTS_AS_XML = /^(\xef\xbb\xbf)?\s*</;
/** Any link but one to a part of the same drawing, or to a picture that is embedded in it. */
const OUTWARD_LINK = /href(?=\s*=(?!\s*["'](#[^"'/\\&]*["']|data:image\/(png|jpe?g|gif|webp);base64,)))/g;
/** All other picture work waits meanwhile, so an SVG with endless filters must not run on. */
const MOST_SECONDS = 120;

/** One job can take 150 MiB, so the whole process runs one at a time. */
const gate = pLimit(1);

async function loadSharp(): Promise<SharpModule> {
  const { default: sharp } = await import("sharp");
  // The cache would hold on to memory and to open files, and serve a file's old pixels after an edit.
  sharp.cache(false);
  return sharp;
}

/** Runs work on pixels when its turn comes. The work must not wait for another turn itself. */
export function withSharp<Result>(work: (sharp: SharpModule) => Promise<Result>): Promise<Result> {
  return gate(async () => work(await loadSharp()));
}

/** The same for work that can only fail because of the picture. */
export function decode<Result>(
  picture: Picture,
  work: (pixels: Sharp) => Promise<Result>,
  options?: SharpOptions,
): Promise<Result> {
  return withSharp(() => work(picture.pixels(options)).catch(throwUnreadable));
}

/** The size of a picture as it is seen, or undefined for anything that cannot be read as one. */
export function sizeOfPicture(pathOrBytes: string | Buffer): Promise<Size | undefined> {
  return readHeader(pathOrBytes).then(
    ({ header }) => header.autoOrient,
    () => undefined,
  );
}

/** Throws, with the cause, if this is no picture that can be decoded within the limits. */
export async function openPicture(pathOrBytes: string | Buffer): Promise<Picture> {
  const { source: file, header } = await readHeader(pathOrBytes);
  const { width, height } = header.autoOrient;
  const inStrips = /^(jpeg|png|tiff)$/.test(header.format) && !header.isProgressive;
  const most = MOST_MEGAPIXELS[inStrips ? "inStrips" : header.compression === "av1" ? "avif" : "whole"];
  if (width * height > most * 1e6) {
    throw new Failure(
      `the picture is ${width}x${height}, and the limit for its format is ${most} megapixels`,
      {
        next: "Ask the user for a smaller copy.",
      },
    );
  }
  const sharp = await loadSharp();
  const source = header.compression === "hevc" ? await heicAsPng(file) : file;
  // Many cameras write files that draw a warning from the decoder, and yet are whole.
  const always = { autoOrient: true, failOn: "error", limitInputPixels: most * 1e6 } as const;
  return {
    width,
    height,
    header,
    isUpright: (header.orientation ?? 1) === 1,
    pixels: (options) => sharp(source, { ...always, ...options }).timeout({ seconds: MOST_SECONDS }),
  };
}

/** Decodes a picture to its end, and so throws if it is damaged. Says whether any of it is transparent. */
export async function inspect(picture: Picture): Promise<{ isTransparent: boolean }> {
  const rgba = await decode(picture, (pixels) =>
    pixels.resize(128, 128, { fit: "fill" }).toColourspace("srgb").ensureAlpha().raw().toBuffer(),
  );
  // Resizing can round full opacity down by one.
  return { isTransparent: rgba.some((value, at) => at % 4 === 3 && value < 254) };
}

function heicAsPng(source: string | Buffer): Promise<Buffer> {
  return withSharp(async (sharp) => {
    const { data, width, height } = await decodeHeic(source).catch(throwUnreadable);
    return sharp(data, { raw: { width, height, channels: 4 } })
      .png({ compressionLevel: 1 })
      .toBuffer();
  });
}

async function readHeader(given: string | Buffer): Promise<{ source: string | Buffer; header: Metadata }> {
  const { fileTypeFromBuffer, fileTypeFromFile } = await import("file-type");
  const { mime = "" } =
    (await (typeof given === "string" ? fileTypeFromFile(given) : fileTypeFromBuffer(given))) ?? {};
  const source = mime.startsWith("image/") ? given : await selfContainedSvg(given);
  const sharp = await loadSharp();
  return {
    source,
    header: await sharp(source, { limitInputPixels: false }).metadata().catch(throwUnreadable),
  };
}

/**
 * An SVG can draw other files, which may lie outside the file root. As bytes it has no folder to look in,
 * but sharp's WebAssembly build would still follow its links. XML ignores an attribute in the wrong case.
 */
async function selfContainedSvg(given: string | Buffer): Promise<Buffer> {
  const size = typeof given === "string" ? (await stat(given)).size : given.length;
  if (size > MOST_SVG_BYTES) throwUnreadable("an unknown format, or an SVG of over 10 MB");
  const text = (typeof given === "string" ? await readFile(given) : given).toString("latin1");
  if (!STARTS_AS_XML.test(text)) throwUnreadable("an unknown format");
  return Buffer.from(text.replaceAll(OUTWARD_LINK, "HREF"), "latin1");
}

function throwUnreadable(error: unknown): never {
  const [cause] = messageOf(error).split("\n");
  throw new Failure(`the picture is damaged or cannot be decoded (${cause})`, {
    next: "Ask the user for a copy as JPEG or PNG.",
  });
}
