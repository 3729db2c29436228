import { type Instance, MODES, type Mode, startInstance } from "./instance/start.js";

export interface Target
  extends Omit<Instance, "folders" | "restart">,
    Partial<Pick<Instance, "folders" | "restart">> {
  /** Whether steps may change it. */
  disposable: boolean;
  /** Set only for an instance that we started. */
  mode?: Mode;
}

/** The LocalAI that the environment names: a new one started from a binary, or one that is already running. */
export async function openTarget(signal: AbortSignal): Promise<Target> {
  const { LOCALAI: binary, LOCALAI_LIVE_URL: url, LOCALAI_LIVE_MODE } = process.env;
  if (binary && url) throw new Error("Set LOCALAI or LOCALAI_LIVE_URL, not both.");
  if (binary) {
    const mode = MODES.find((name) => name === (LOCALAI_LIVE_MODE || "open"));
    if (!mode)
      throw new Error(`LOCALAI_LIVE_MODE: "${LOCALAI_LIVE_MODE}" is not one of: ${MODES.join(", ")}.`);
    const instance = await startInstance({ binary, mode, signal });
    console.log(`Started LocalAI in ${mode} mode at ${instance.url}`);
    return { ...instance, mode, disposable: true };
  }
  if (!url) {
    throw new Error(
      "Set LOCALAI to the path of a LocalAI binary, or LOCALAI_LIVE_URL to a running LocalAI. See docs/operations.md.",
    );
  }
  return {
    url,
    apiKey: process.env.LOCALAI_LIVE_API_KEY ?? "",
    disposable: /^(1|true|yes)$/i.test(process.env.LOCALAI_LIVE_DISPOSABLE ?? ""),
    names: {},
    // It is the user's instance, so we neither watch it nor stop it.
    assertRunning: () => {},
    stop: async () => {},
  };
}
