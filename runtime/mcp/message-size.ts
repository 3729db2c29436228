import { constants } from "node:buffer";
import type { Settings } from "../core/settings.js";

const ROOM_FOR_TEXT = 4 * 1024 * 1024;

/** The largest message that can carry an allowed upload as base64. */
export function mostMessageBytes({ maxUploadBytes }: Settings): number {
  return Math.min(Math.ceil((maxUploadBytes * 4) / 3) + ROOM_FOR_TEXT, constants.MAX_STRING_LENGTH);
}

export function tooLargeMessage(settings: Settings): string {
  return `The request is over ${mostMessageBytes(settings)} bytes. Give files by path, or raise LOCALAI_MCP_MAX_UPLOAD_BYTES.`;
}
