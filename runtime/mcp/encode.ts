import type { JSONRPCMessage } from "@modelcontextprotocol/server";

const toolLists = new WeakMap<object, Buffer>();

/** A message as a line of JSON. The tool list is large and never changes, so it is encoded only once. */
export function encode(message: JSONRPCMessage): string | Buffer {
  if (!("result" in message) || !Array.isArray(message.result.tools)) return `${JSON.stringify(message)}\n`;
  const { tools, ...others } = message.result;
  const list = toolLists.get(tools) ?? Buffer.from(`${JSON.stringify(tools)}}}\n`);
  toolLists.set(tools, list);
  const opening = JSON.stringify({ ...message, result: undefined }).slice(0, -1);
  const result = JSON.stringify({ ...others, tools: [] }).slice(0, -"[]}".length);
  return Buffer.concat([Buffer.from(`${opening},"result":${result}`), list]);
}
