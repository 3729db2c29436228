import { isDeepStrictEqual } from "node:util";
import type { CallToolResult, ContentBlock, Tool as RemoteTool } from "@modelcontextprotocol/client";
import * as z from "zod";
import type { Context, Helper } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, parseJson } from "../../runtime/core/json.js";
import { type Done, messageOf, type Outcome, type SavedFile } from "../../runtime/core/outcome.js";
import type { Schema } from "../../runtime/core/schema.js";
import type { Effect } from "../../runtime/core/tool.js";
import type { MountedServer } from "./server.js";

const ABOUT_ARGUMENTS = /-32602|invalid (argument|param)|validation/i;

/** False for a tool that only the server's own views may call. */
export function isForModels({ _meta }: RemoteTool): boolean {
  const visibility = isObject(_meta?.ui) ? _meta.ui.visibility : undefined;
  return !Array.isArray(visibility) || visibility.includes("model");
}

/** Another server's tool as one of ours, so that it takes the same call path. */
export function asTool(remote: RemoteTool, server: MountedServer): Helper {
  const { name, description, title = remote.annotations?.title } = remote;
  const { $schema: _, ...shown } = remote.inputSchema;
  const schema = shown as Schema;
  const spacedName = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const origin = { server: server.name };
  return {
    name,
    description: description || title || spacedName,
    groups: [server.name],
    words: [spacedName, title ?? [], server.name, server.entry.description ?? []].flat(),
    effect: effectOf(remote),
    validator: () => z.looseObject({}),
    inputSchema: schema,
    advertisedSchema: schema,
    mountedFrom: server.name,
    // A masked file would be written back damaged.
    verbatim: true,
    async run(input: JsonObject, context: Context): Promise<Outcome> {
      const result = await server.callTool(remote, input, context);
      const { text, ...rest } = await unpack(result, context);
      if (!result.isError) return { ok: true, ...origin, text, ...rest };
      const error = text ?? `${name} failed and gave no reason.`;
      const help = ABOUT_ARGUMENTS.test(error) && { input_schema: schema };
      return { ok: false, ...origin, error, ...rest, ...help };
    },
  };
}

/** The protocol's defaults: a tool that says nothing may destroy. */
function effectOf({ annotations }: RemoteTool): Effect {
  if (annotations?.readOnlyHint === true) return "read";
  return annotations?.destructiveHint === false ? "change" : "destroy";
}

/**
 * Puts a result's text into the outcome, and saves its bytes as files, so that both can be stored if the
 * call went `pending`. The MCP layer turns the files and links back into content blocks.
 */
async function unpack(
  { content, structuredContent }: CallToolResult,
  context: Context,
): Promise<Omit<Done, "ok">> {
  const texts = content.flatMap(textsOf);
  const files = await Promise.all(content.flatMap(bytesOf).map((file) => save(file, context)));
  const links = content.filter((block) => block.type === "resource_link");
  return {
    ...(!repeats(structuredContent, content) && { data: structuredContent }),
    ...(texts.length > 0 && { text: texts.join("\n") }),
    ...(files.length > 0 && { files }),
    ...(links.length > 0 && {
      links: links.map(({ uri, name, description, mimeType }) => ({ uri, name, description, mimeType })),
    }),
  };
}

/** Most servers send their answer twice: as JSON in a block, or as a block's content in a wrapper. */
function repeats(structured: unknown, content: ContentBlock[]): boolean {
  const values = isObject(structured) ? Object.values(structured) : [];
  const forms = values.length === 1 ? [structured, values[0]] : [structured];
  const texts = content.flatMap(textsOf);
  const parsed = texts.map((text) => parseJson(text) ?? text);
  const said = [content, texts, parsed, ...texts, ...parsed];
  return forms.some((form) => said.some((one) => isDeepStrictEqual(form, one)));
}

function textsOf(block: ContentBlock): string[] {
  if (block.type === "text") return [block.text];
  return block.type === "resource" && "text" in block.resource ? [block.resource.text] : [];
}

interface Bytes {
  data: string;
  mimeType?: string;
}

function bytesOf(block: ContentBlock): Bytes[] {
  if (block.type === "image" || block.type === "audio") return [block];
  if (block.type !== "resource" || !("blob" in block.resource)) return [];
  return [{ data: block.resource.blob, mimeType: block.resource.mimeType }];
}

/** The tool has run by now, so a file that cannot be saved must not look like a call to repeat. */
async function save(
  { data, mimeType }: Bytes,
  context: Context,
): Promise<Partial<SavedFile> & { error?: string }> {
  if (!data) return { size_bytes: 0, mime_type: mimeType };
  return context.saveFile([Buffer.from(data, "base64")], mimeType).catch((error: unknown) => ({
    mime_type: mimeType,
    error: messageOf(error),
  }));
}
