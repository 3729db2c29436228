// The MCP server that the `mcp-chat` model and its agent jobs call.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "weather", version: "0" });
  server.registerTool(
    "get_weather",
    { description: "Tells the weather in a city.", inputSchema: z.object({ city: z.string() }) },
    ({ city }) => ({ content: [{ type: "text", text: `It is foggy in ${city}.` }] }),
  );
  return server;
});
