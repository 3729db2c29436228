import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import { type Entry, fileAt, plainPath } from "../files/file-root.js";
import { identify, kindOf, typeOfName } from "../files/media-type.js";
import { makerOf, outputPath, readSlice } from "../files/outputs.js";
import type { Services } from "../pipeline/services.js";

/** As base64 this stays under the 10 MiB that the SDK's stdio client reads in one message. */
const MOST_BYTES = 7 * 1024 * 1024;

/** Reads a saved file: whole, or the piece that `?offset=` and `&length=` name. */
export async function readSaved(uri: string, services: Services): Promise<ReadResourceResult> {
  const [base = "", search] = uri.split("?");
  const file = await locate(base, services).catch(() => undefined);
  if (!file) throw new ResourceNotFoundError(uri);
  const { size } = file.stats;

  const range = new URLSearchParams(search);
  const offset = Number(range.get("offset") ?? 0);
  const length = Number(range.get("length") ?? Math.max(0, size - offset));
  if (![offset, length].every((value) => Number.isSafeInteger(value) && value >= 0) || length > MOST_BYTES) {
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `The file has ${size} bytes. Read it in pieces: add ?offset=0&length=${MOST_BYTES} (the most) to its URI.`,
    );
  }
  const [bytes] = await readSlice(file.path, offset, length);
  const mimeType = await typeOfName(file.path);
  const isWholeJson = mimeType === "application/json" && bytes.length === size;
  return {
    contents: [
      { uri, mimeType, ...(isWholeJson ? { text: bytes.toString() } : { blob: bytes.toString("base64") }) },
    ],
  };
}

/** Of the user's own files only media is served, which is all that a view needs. Text would pass unmasked. */
async function locate(uri: string, { settings, folders, catalog }: Services): Promise<Entry | undefined> {
  const output = outputPath(uri, settings.outputDir);
  if (!output && (!uri.startsWith("file:") || catalog.denied.has("show_file"))) return undefined;
  const file = await (output ? fileAt(output, [settings.outputDir]) : fileAt(plainPath(uri), folders.roots));
  if (!file || (output && makerOf(output))) return file;
  return kindOf((await identify(file.path, await typeOfName(file.path))).mimeType) && file;
}
