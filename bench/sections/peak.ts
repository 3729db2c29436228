import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../runtime/core/outcome.js";
import { Driver } from "../driver.js";
import { hasFfmpeg, NO_FFMPEG } from "../ffmpeg.js";
import { times, wav } from "../fixtures.js";
import type { HeavyCall } from "../heavy/call.js";
import {
  base64Video,
  inlineUpload,
  manyEmbeddings,
  storedVectors,
  urlUpload,
  wrappedUpload,
} from "../heavy/transfers.js";
import { inpainting, longPdf, longRecording, pngPreview, speechSegments } from "../heavy/user-files.js";
import { chat } from "../measure.js";
import { type Server, serve } from "../pinger.js";
import { type Report, type Row, target } from "../report.js";
import { OURS, type Rig } from "../rig.js";

const MOST_MIB = 768;
const LARGEST_READ = 7 * 2 ** 20;
const UNREAD_MS = 3000;
/** How the server words a refusal for want of room. */
const NO_ROOM = /Try again shortly/;

type Mix = [count: number, call: HeavyCall][];

const TRANSFERS: Mix = [
  [2, inlineUpload],
  [4, manyEmbeddings],
  [2, base64Video],
  [2, urlUpload],
];
const USER_FILES: Mix = [
  [4, pngPreview],
  [4, inpainting],
  [4, longPdf],
  [2, longRecording],
  [2, speechSegments],
];

const LOADS: { name: string; mix: Mix; unread?: boolean }[] = [
  { name: "One 99 MB inline upload", mix: [[1, inlineUpload]] },
  { name: "Four at once", mix: [[4, inlineUpload]] },
  { name: "One of 18 MB as line-wrapped base64, the most allowed", mix: [[1, wrappedUpload]] },
  { name: "40 clients that never read a 7 MiB file", mix: [], unread: true },
  { name: "Eight 90 MB JSON answers at once", mix: [[8, manyEmbeddings]] },
  { name: "Four `store_vectors` from a 90 MB file", mix: [[4, storedVectors]] },
  {
    name: "Transfers: 2 uploads, 4 such answers, 2 base64 videos, 2 file URLs and the 40 clients",
    mix: TRANSFERS,
    unread: true,
  },
  {
    name: "Files: 4 previews and 4 inpaintings of 12 megapixels, 4 long PDFs, 4 recordings",
    mix: USER_FILES,
  },
  {
    name: "Both mixes, a line-wrapped upload and 2 `store_vectors`",
    mix: [...TRANSFERS, ...USER_FILES, [1, wrappedUpload], [2, storedVectors]],
    unread: true,
  },
];

export async function peak(rig: Rig): Promise<Report> {
  await mkdir(rig.path("output"), { recursive: true });
  await writeFile(rig.path("output/large.wav"), wav(LARGEST_READ - 44));
  const rows: Row[] = [];
  for (const { name, mix, unread } of LOADS) {
    const isLeftOut = !hasFfmpeg && mix.some(([, { needsFfmpeg }]) => needsFfmpeg);
    rows.push({ Load: name, ...(isLeftOut ? { Target: NO_FFMPEG } : await measure(mix, unread, rig)) });
  }
  return { rows };
}

async function measure(mix: Mix, unread: boolean | undefined, rig: Rig): Promise<Row> {
  const calls: ((driver: Driver) => Promise<unknown>)[] = [];
  for (const [count, { prepare }] of mix) calls.push(...Array(count).fill(await prepare(rig)));
  const server = await serve(rig);
  const { child } = server.driver;
  let refused = 0;
  const countRefusal = (error: unknown): void => {
    if (!NO_ROOM.test(messageOf(error))) throw error;
    refused++;
  };
  await Promise.all([
    ...calls.map((call) => Driver.open(child, "2025", { port: server.port }).then(call).catch(countRefusal)),
    unread && neverRead(server),
  ]);
  assert(refused === 0 || refused < calls.length, "Every call was refused.");
  const mebibytes = child.peakMiB();
  await child.stop();
  return {
    "Peak memory, MiB": mebibytes,
    "Calls refused": refused,
    Target: target(`under ${MOST_MIB} MiB`, mebibytes < MOST_MIB),
  };
}

/** Forty clients ask for a file and leave it unread. A small call must still be served. */
async function neverRead({ driver, port }: Server): Promise<void> {
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "resources/read",
    params: { uri: "localai-mcp://output/large.wav" },
  });
  const head = `POST /mcp HTTP/1.1\r\nhost: 127.0.0.1:${port}\r\ncontent-type: application/json\r\naccept: application/json, text/event-stream`;
  const sockets = times(40, () => connect(port, "127.0.0.1").pause());
  for (const socket of sockets) socket.write(`${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
  await sleep(UNREAD_MS);
  await chat(driver, OURS, 1);
  for (const socket of sockets) socket.destroy();
}
