import cluster from "node:cluster";
import type { Settings } from "../../runtime/core/settings.js";
import { listen } from "../../runtime/mcp/http.js";
import { checkServersFile, startServices } from "../wiring.js";
import { superviseWorkers } from "./workers.js";

/** Within the 30 seconds that Kubernetes allows by default. */
const DRAIN_SECONDS = 25;

/** Serves HTTP until the process is told to stop, then lets the calls in flight finish. */
export async function serve(settings: Settings): Promise<void> {
  const stopped = stopSignal();
  const announce = (url: string): void =>
    console.error(`localai-mcp is serving ${url} for LocalAI at ${settings.baseUrl}`);
  if (cluster.isPrimary) await checkServersFile(settings);
  if (cluster.isPrimary && settings.workers > 1) return superviseWorkers(settings.workers, announce, stopped);

  const server = await listen(startServices(settings));
  if (cluster.worker) cluster.worker.send({ url: server.url });
  else announce(server.url);
  await stopped;
  await server.close(DRAIN_SECONDS);
}

/**
 * A repeated signal ends the process at once, as a second Ctrl+C should. Not so in a worker, which gets
 * one from its primary and may get another with its process group.
 */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process[cluster.isWorker ? "on" : "once"](signal, resolve);
  });
}
