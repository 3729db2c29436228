import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Settings } from "../core/settings.js";
import { checkServersFile, closeServices, createServices } from "../pipeline/services.js";
import { serverFactory } from "./server.js";
import { StdioWire } from "./stdio-wire.js";

/** Serves one host over standard input and output, until the input closes or the process is told to stop. */
export async function runStdio(settings: Settings): Promise<void> {
  await checkServersFile(settings);
  const services = createServices(settings, process.cwd());
  serveStdio(serverFactory(services), {
    transport: new StdioWire(settings),
    onerror: (error: Error): void => console.error(error.message),
  });

  await new Promise((resolve) => {
    process.stdin.once("end", resolve).once("close", resolve).on("error", resolve);
    process.stdout.on("error", resolve);
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
  });
  // The SDK is not told: it would cancel each call, and a host that goes away has cancelled nothing.
  await closeServices(services);
}
