// The floor: MCP's framing and one request upstream, with no library, no validation and no policy.
// Usage: floor UPSTREAM TOOLS_FILE [PORT]
import { readFileSync } from "node:fs";
import { Agent, createServer, type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import type { Json } from "../driver.js";

const [upstream, toolsFile = "", port] = process.argv.slice(2);
const chatUrl = new URL(`${upstream}/v1/chat/completions`);
const toolList = readFileSync(toolsFile, "utf8");
const options = {
  method: "POST",
  agent: new Agent({ keepAlive: true }),
  headers: { "content-type": "application/json" },
};

function read(message: IncomingMessage, then: (body: string) => void): void {
  const chunks: Buffer[] = [];
  message.on("data", (chunk: Buffer) => chunks.push(chunk));
  message.on("end", () => then(Buffer.concat(chunks).toString()));
}

function answer({ id, method, params }: Json, send: (text: string) => void): void {
  const reply = (result: string): void =>
    send(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${result}}\n`);
  if (id === undefined) send("");
  else if (method === "tools/list") reply(toolList);
  else if (method === "tools/call") {
    request(chatUrl, options, (response) =>
      read(response, (text) => reply(JSON.stringify({ content: [{ type: "text", text }] }))),
    ).end(JSON.stringify(params.arguments));
  } else {
    const serverInfo = { name: "floor", version: "0" };
    reply(
      JSON.stringify({ protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo }),
    );
  }
}

if (port) {
  createServer((incoming, response) =>
    read(incoming, (body) =>
      answer(JSON.parse(body), (text) => response.setHeader("content-type", "application/json").end(text)),
    ),
  ).listen(Number(port), "127.0.0.1");
} else {
  createInterface({ input: process.stdin }).on("line", (line: string) =>
    answer(JSON.parse(line), (text) => process.stdout.write(text)),
  );
}
