import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { serverFactory } from "../../runtime/mcp/server.js";
import { StdioWire } from "../../runtime/mcp/stdio-wire.js";
import { closeServices } from "../../runtime/pipeline/services.js";
import { checkServersFile, startServices } from "../wiring.js";
import type { Invocation } from "./invocation.js";

/** Serves one host over standard input and output, until the input closes or the process is told to stop. */
export async function stdio({ settings }: Invocation): Promise<void> {
  await checkServersFile(settings);
  const services = startServices(settings, process.cwd());
  serveStdio(serverFactory(services), {
    transport: new StdioWire(settings),
    onerror: (error: Error): void => console.error(error.message),
  });

  await new Promise((resolve) => {
    process.stdin.once("end", resolve).once("close", resolve).on("error", resolve);
    process.stdout.on("error", resolve);
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
  });
  // Closing the SDK's server would cancel each call, and a host that quits should not stop a download.
  await closeServices(services);
}
