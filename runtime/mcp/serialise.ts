import type { JSONRPCMessage } from "@modelcontextprotocol/server";

const toolLists = new WeakMap<object, string>();

/** A message as JSON. The tool list is the one large thing that never changes, so it is written out once. */
export function serialise(message: JSONRPCMessage): string {
  if (!("result" in message) || !Array.isArray(message.result.tools)) return JSON.stringify(message);
  const { tools, ...others } = message.result;
  const list = toolLists.get(tools) ?? JSON.stringify(tools);
  toolLists.set(tools, list);
  const rest = JSON.stringify({ ...others, tools: [] }).slice(0, -"[]}".length);
  return `{"jsonrpc":"2.0","id":${JSON.stringify(message.id)},"result":${rest}${list}}}`;
}
