import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import type { Json } from "../driver.js";
import { DIMENSIONS, SPEECH_BYTES_A_SECOND, USUAL, vector, wav } from "../fixtures.js";
import { streamedChat } from "../measure.js";
import { type Report, type Row, target } from "../report.js";
import { EVERY_OPERATION, OFFICIAL, OURS, PEER, type Rig } from "../rig.js";

interface Case {
  name: string;
  tool: string;
  request?: object;
  mostTokens: number;
  /** The same call on LocalAI's own server, if it has one. */
  officialTool?: string;
  check(answer: Json, blocks: Json[]): void;
}

const stream = streamedChat("Go:", USUAL.streamedWords);
const speech = wav(5 * SPEECH_BYTES_A_SECOND);

const CASES: Case[] = [
  {
    name: `The gallery, ${USUAL.galleryEntries.toLocaleString("en-US")} entries`,
    tool: "list_installable_models",
    mostTokens: 2000,
    officialTool: "gallery_search",
    check: ({ total, data }) => assert(total === USUAL.galleryEntries && data.length > 0),
  },
  {
    name: `Chat streamed in ${USUAL.streamedWords} one-word chunks`,
    tool: "chat",
    request: stream.request,
    mostTokens: 700,
    check: ({ data }) => assert.equal(data.choices[0].message.content, stream.text),
  },
  {
    name: "5 s of speech",
    tool: "text_to_speech",
    request: { model: "bench", input: "5" },
    mostTokens: 200,
    check: ({ saved_path }, [audio]) =>
      assert(speech.equals(readFileSync(saved_path)) && audio.data === speech.toString("base64")),
  },
  {
    name: `One embedding of ${DIMENSIONS} dimensions`,
    tool: "embed",
    request: { model: "bench", input: "1" },
    mostTokens: 300,
    check: ({ saved_path }) => assert(readFileSync(saved_path, "utf8").includes(JSON.stringify(vector(1)))),
  },
];

export async function results(rig: Rig): Promise<Report> {
  const ours = await rig.start(OURS, { env: EVERY_OPERATION });
  const peer = await rig.start(PEER);
  const official = rig.contenders.includes(OFFICIAL) ? await rig.start(OFFICIAL) : undefined;
  const rows: Row[] = [];
  for (const { name, tool, request, mostTokens, officialTool, check } of CASES) {
    const [{ text }, ...blocks] = await ours.content(tool, { request });
    check(JSON.parse(text), blocks);
    const tokens = countTokens(text);
    // The peer spells names with hyphens.
    const [passedOn] = await peer.content(tool.replaceAll("_", "-"), request ?? {});
    const [officials] = (officialTool && (await official?.content(officialTool, { query: "" }))) || [];
    rows.push({
      "Tokens of text": name,
      [OURS]: tokens,
      [PEER]: countTokens(passedOn.text),
      ...(officials && { [OFFICIAL]: countTokens(officials.text) }),
      Target: target(`${mostTokens.toLocaleString("en-US")} or less`, tokens <= mostTokens),
    });
  }
  return { rows };
}
