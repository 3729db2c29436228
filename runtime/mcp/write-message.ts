import type { Writable } from "node:stream";
import type { JSONRPCMessage } from "@modelcontextprotocol/server";

const toolLists = new WeakMap<object, Buffer>();

/** Writes a message as a line of JSON. The tool list is large and never changes, so it is encoded only once. */
export function writeMessage(message: JSONRPCMessage, target: Writable): void {
  if (!("result" in message) || !Array.isArray(message.result.tools)) {
    target.write(`${JSON.stringify(message)}\n`);
    return;
  }
  const { tools, ...others } = message.result;
  const ending = toolLists.get(tools) ?? Buffer.from(`${JSON.stringify(tools)}}}\n`);
  toolLists.set(tools, ending);
  const { result: _, ...envelope } = message;
  target.cork();
  target.write(JSON.stringify({ ...envelope, result: { ...others, tools: [] } }).slice(0, -"[]}}".length));
  target.write(ending);
  target.uncork();
}
