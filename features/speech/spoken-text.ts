// Markdown as the words that a person would read out. What only looks like a mark, as in 2*3*4 or <name>, stays.

import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { MarkedToken, Token, Tokens } from "marked";
import { partsOf } from "./sentences.js";

const MAY_BE_MARKDOWN = /[*_#`<>|~&\\]|\]\(|\]:|^ {0,3}(?:[-+] |--|==)/m;
/** Markdown is read in parts, since some inputs take a time that grows with the square of their length. */
const PART_BYTES = 2000;
const BLOCK_ENDS = [/\n\s*\n/g, /\n/g, /[.!?]\s|[。！？]/g, /\s/g];
/** marked recurses once for each of these marks, and a long row of them would overflow the stack. */
const DEEP_QUOTE = /(?:> *){20,}/g;
/** To Markdown this opens a block of code, but in prose it parts two scenes, perhaps around a title. */
const TILDE_RULE = /^ {0,3}~{3,} *([^~\n]*)~*$/gm;
/** Any other tag may be a word in angle brackets, or a cue such as <laugh> that the model knows. */
const INLINE_TAG = /<\/?(?:b|i|u|em|strong|span|sub|sup|kbd|code)>|<\/a>|<(?:a|img|span) +[\w-]+=[^<>]*>/g;
const BLOCK_TAG =
  /<\/?(?:br|hr|p|div|h[1-6]|ul|ol|li|details|summary|center)(?: +[\w-]+=[^<>]*| ?\/)?>|<!--.*?-->/gs;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", mdash: "—" };

export async function spokenText(text: string, signal: AbortSignal): Promise<string> {
  if (!MAY_BE_MARKDOWN.test(text)) return text;
  const { lexer } = await import("marked");
  let spoken = "";
  let openFence = "";
  for (const part of partsOf(text, PART_BYTES, BLOCK_ENDS)) {
    const tokens = lexer(openFence + part.replaceAll(DEEP_QUOTE, "> ").replaceAll(TILDE_RULE, "$1\n"));
    openFence = fenceLeftOpen(tokens.at(-1));
    spoken += blocks(tokens).trim() + part.slice(part.trimEnd().length);
    await yieldToOthers(undefined, { signal });
  }
  // A text of nothing but marks, such as "***", is meant as it stands.
  return spoken.trim() || text;
}

/** The line that opened a block of code, if the part ends inside that block. */
function fenceLeftOpen(last: Token | undefined): string {
  const [, fence] = (last?.type === "code" && /^ {0,3}(`{3,})/.exec(last.raw)) || [];
  const lines = last?.raw.trim().split("\n") ?? [];
  const isClosed = fence && lines.length > 1 && lines.at(-1)?.trim().startsWith(fence);
  return fence && !isClosed ? `${fence}\n` : "";
}

function blocks(tokens: Token[]): string {
  return (tokens as MarkedToken[]).flatMap((token) => block(token).trim() || []).join("\n\n");
}

function block(token: MarkedToken): string {
  switch (token.type) {
    case "heading":
      return withStop(inline(token.tokens));
    case "paragraph":
    case "text":
      return inline(token.tokens ?? [token]);
    case "blockquote":
      return blocks(token.tokens);
    case "list":
      return token.items.map(listItem).join("\n");
    case "table":
      // Markdown drops the cells of a row that has more than its header, so such a table is read as it stands.
      if (hasSurplusCells(token))
        return token.raw
          .replace(/\n.*/, "")
          .replaceAll(/^ *\||\| *$/gm, "")
          .replaceAll(" |", ",");
      return [token.header, ...token.rows].map(tableRow).join("\n");
    case "code":
      return token.text;
    case "html":
      return withoutTags(token.raw);
    // "[Anna]: Hello" has the form of a link's definition too.
    case "def":
      return /^(\w+:\S|#|\.{0,2}\/)/.test(token.href) ? "" : token.raw;
    case "hr":
    case "checkbox":
      return "";
    default:
      return token.raw;
  }
}

/** An item's number is kept, since "1984. It was cold" is a list too. */
function listItem({ raw, tokens }: Tokens.ListItem): string {
  return withStop((/^\s*(\d+[.)] )/.exec(raw)?.[1] ?? "") + blocks(tokens));
}

function hasSurplusCells({ raw, header }: Tokens.Table): boolean {
  const cellsOf = (row: string): string[] =>
    row
      .trim()
      .replaceAll(/^\||\|$/g, "")
      .split(/(?<!\\)\|/);
  return raw.split("\n").some((row) => cellsOf(row).length > header.length);
}

function tableRow(cells: Tokens.TableCell[]): string {
  return withStop(cells.flatMap(({ tokens }) => inline(tokens) || []).join(", "));
}

function inline(tokens: Token[]): string {
  return (tokens as MarkedToken[]).reduce((before, token) => before + span(token, before.at(-1) ?? ""), "");
}

function span(token: MarkedToken, previous: string): string {
  switch (token.type) {
    case "em":
    case "strong":
    case "del": {
      const operand = /^(.)\1/.test(token.raw) ? /[\d)]/ : /[a-z\d)]/i;
      return operand.test(previous) ? token.raw : inline(token.tokens);
    }
    case "link":
      return inline(token.tokens);
    case "image":
    case "codespan":
    case "escape":
      return token.text;
    case "br":
      return "\n";
    case "checkbox":
      return "";
    default:
      return withoutTags(token.raw);
  }
}

function withoutTags(html: string): string {
  return html
    .replaceAll(INLINE_TAG, "")
    .replaceAll(BLOCK_TAG, " ")
    .replaceAll(/&(amp|lt|gt|quot|nbsp|mdash);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}

/** A heading, item or row ends with a stop, or the voice would run on into the next. */
function withStop(text: string): string {
  return /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;
}
