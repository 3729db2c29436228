import { listen } from "../mcp/http.js";
import type { Settings } from "../settings.js";

/** Within the 30 seconds that Kubernetes allows by default. */
const DRAIN_SECONDS = 25;

/** Serves HTTP until the process is told to stop, then lets the calls in flight finish. */
export async function serve(settings: Settings): Promise<void> {
  const server = await listen(settings);
  console.error(`localai-mcp is serving ${server.url} for LocalAI at ${settings.baseUrl}`);
  await new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
  await server.close(DRAIN_SECONDS);
}
