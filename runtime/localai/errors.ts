import { BEFORE_REPEATING, Failure } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";

export function unreachable(reason: string, { baseUrl }: Settings): Failure {
  const remedy =
    reason === "EPROTO"
      ? "It does not speak TLS: try http:// in LOCALAI_BASE_URL."
      : "Start LocalAI, or set LOCALAI_BASE_URL to its address.";
  return new Failure(`Could not reach LocalAI at ${baseUrl} (${reason}). ${remedy}`);
}

export function timedOut(seconds: number, { baseUrl }: Settings): Failure {
  return new Failure(
    `LocalAI at ${baseUrl} did not finish within ${seconds} s (LOCALAI_REQUEST_TIMEOUT). It may be loading a model.`,
    { next: `Check server_health. ${BEFORE_REPEATING}` },
  );
}

export function brokeOff({ baseUrl }: Settings): Failure {
  return new Failure(`The connection to LocalAI at ${baseUrl} broke off; it may have restarted.`, {
    next: `Check server_health. ${BEFORE_REPEATING}`,
  });
}

export function tooLarge({ maxResponseBytes }: Settings): Failure {
  return new Failure(
    `LocalAI's answer is over ${maxResponseBytes} bytes. Ask for less, or raise LOCALAI_MCP_MAX_RESPONSE_BYTES.`,
  );
}
