import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import type { Settings } from "../core/settings.js";
import { findUnderRoots } from "../files/file-root.js";
import { typeOfName } from "../files/media-type.js";
import { outputPath, readSlice } from "../files/outputs.js";

/** As base64 this stays under the 10 MiB that the SDK's stdio client reads in one message. */
const MOST_BYTES = 7 * 1024 * 1024;

/** Reads a saved output: whole, or the piece that `?offset=` and `&length=` name. */
export async function readOutput(uri: string, { outputDir }: Settings): Promise<ReadResourceResult> {
  const [base = "", search] = uri.split("?");
  const named = outputPath(base, outputDir);
  const file = named && (await findUnderRoots(named, [outputDir]).catch(() => undefined));
  if (!file) throw new ResourceNotFoundError(uri);

  const range = new URLSearchParams(search);
  const offset = Number(range.get("offset") ?? 0);
  const length = Number(range.get("length") ?? Math.max(0, file.size - offset));
  if (![offset, length].every((value) => Number.isSafeInteger(value) && value >= 0) || length > MOST_BYTES) {
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `The file has ${file.size} bytes. Read it in pieces: add ?offset=0&length=${MOST_BYTES} (the most) to its URI.`,
    );
  }
  const [bytes] = await readSlice(file.path, offset, length);
  const mimeType = await typeOfName(file.path);
  const isWholeJson = mimeType === "application/json" && bytes.length === file.size;
  return {
    contents: [
      { uri, mimeType, ...(isWholeJson ? { text: bytes.toString() } : { blob: bytes.toString("base64") }) },
    ],
  };
}
