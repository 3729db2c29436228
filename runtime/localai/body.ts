import { randomUUID } from "node:crypto";
import { Unchanged } from "../core/json.js";
import { JsonFile } from "../core/json-writer.js";
import { InlineFile, Media } from "../core/media.js";

type Part = string | { media: Media; encoding: "raw" | "base64" };

/** A request body whose files stay on disk until they are sent, and whose length is known beforehand. */
export interface Body {
  contentType: string;
  parts: Part[];
}

/** Marks where each file goes, and cuts the JSON there, so that no file is ever held in memory as text. */
export function jsonBody(value: unknown): Body {
  const files: Part[] = [];
  const marker = randomUUID();
  const text = JSON.stringify(value, (_key: string, inner: unknown): unknown => {
    if (inner instanceof Unchanged) return inner.unwrap();
    if (inner instanceof JsonFile) {
      files.push({ media: inner.media, encoding: "raw" });
      return `${marker}-value`;
    }
    if (!(inner instanceof InlineFile)) return inner;
    files.push({ media: inner.media, encoding: "base64" });
    return inner.prefix + marker;
  });
  if (files.length === 0) return { contentType: "application/json", parts: [text] };
  const parts = text
    .replaceAll(`"${marker}-value"`, marker)
    .split(marker)
    .flatMap((piece, index): Part[] => {
      const file = files[index];
      return file ? [piece, file] : [piece];
    });
  return { contentType: "application/json", parts };
}

export function yamlBody(text: Unchanged): Body {
  return { contentType: "application/yaml", parts: [String(text.unwrap())] };
}

/** Written by hand because `FormData` would turn each line break in a prompt or transcript into CRLF. */
export function multipartBody(fields: [name: string, value: unknown][]): Body {
  const boundary = randomUUID();
  const quoted = (text: string): string => `"${text.replaceAll(/["\\\p{Cc}]/gu, encodeURIComponent)}"`;
  const parts = fields.flatMap(([name, value]): Part[] => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`;
    if (!(value instanceof Media)) return [`${head}\r\n\r\n${value}\r\n`];
    const fileHead = `${head}; filename=${quoted(value.name)}\r\nContent-Type: ${value.mimeType}\r\n\r\n`;
    return [fileHead, { media: value, encoding: "raw" }, "\r\n"];
  });
  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    parts: [...parts, `--${boundary}--\r\n`],
  };
}

export function lengthOf({ parts }: Body): number {
  const length = (part: Part): number => {
    if (typeof part === "string") return Buffer.byteLength(part);
    return part.encoding === "raw" ? part.media.size : Math.ceil(part.media.size / 3) * 4;
  };
  return parts.reduce((sum, part) => sum + length(part), 0);
}

/** The body in pieces. Each must have been written before the next is asked for, as files reuse one buffer. */
export async function* chunksOf({ parts }: Body): AsyncGenerator<Buffer | string> {
  for (const part of parts) {
    if (typeof part === "string") yield part;
    else if (part.encoding === "raw") yield* part.media.chunks();
    else for await (const chunk of part.media.chunks()) yield chunk.toString("base64");
  }
}
