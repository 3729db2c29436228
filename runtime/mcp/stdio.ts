import type { JSONRPCMessage } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { closeServices, createServices } from "../services.js";
import type { Settings } from "../settings.js";
import { mostMessageBytes, serverFactory } from "./server.js";
import { writeMessage } from "./write-message.js";

/** Serves one host over standard input and output, until the input closes or the process is told to stop. */
export async function runStdio(settings: Settings): Promise<void> {
  if (settings.servers)
    await (await import("../mounted/servers-file.js")).readServersFile(settings.servers, process.env);
  const services = createServices(settings, process.cwd());
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: mostMessageBytes(settings),
  });
  transport.send = async (message: JSONRPCMessage): Promise<void> => writeMessage(message, process.stdout);
  serveStdio(serverFactory(services), {
    transport,
    onerror: (error: Error): void => console.error(error.message),
  });

  await new Promise<void>((resolve) => {
    const sdkOnClose = transport.onclose;
    transport.onclose = (): void => {
      resolve();
      // A host that goes away has not cancelled anything, so the reason recorded must be ours.
      void closeServices(services).then(sdkOnClose);
    };
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
  });
  await closeServices(services);
}
