import { LONGEST_TIMER_SECONDS, type Settings } from "../../runtime/core/settings.js";
import { closeServices, type Services } from "../../runtime/pipeline/services.js";
import { startServices } from "../wiring.js";

/** Runs one command's calls. On the command line every tool is called directly, so none needs to be listed. */
export async function withServices<Result>(
  settings: Settings,
  use: (services: Services) => Promise<Result>,
): Promise<Result> {
  // Work that answered `pending` would die with this process.
  const shellSettings = { ...settings, exposedTools: ["none"], waitSeconds: LONGEST_TIMER_SECONDS };
  const services = startServices(shellSettings, process.cwd());
  try {
    return await use(services);
  } finally {
    await closeServices(services);
  }
}
