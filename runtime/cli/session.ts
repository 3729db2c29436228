import { closeServices, createServices, type Services } from "../services.js";
import type { Settings } from "../settings.js";

/** As long as a timer can run. Work that answered `pending` would die with this process. */
const TO_THE_END_SECONDS = 2_000_000;

/** Runs one command's calls. A shell has no context to save, so no tool is set apart as listed. */
export async function withServices<Result>(
  settings: Settings,
  use: (services: Services) => Promise<Result>,
): Promise<Result> {
  const shellSettings = { ...settings, exposedTools: ["none"], waitSeconds: TO_THE_END_SECONDS };
  const services = createServices(shellSettings, process.cwd());
  try {
    return await use(services);
  } finally {
    await closeServices(services);
  }
}
