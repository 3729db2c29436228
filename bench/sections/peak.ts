import { mkdir, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Driver } from "../driver.js";
import { times, wav } from "../fixtures.js";
import { chat } from "../measure.js";
import { type Report, type Row, target } from "../report.js";
import { OURS, type Rig } from "../rig.js";
import { base64Video, type HeavyCall, inlineUpload, manyEmbeddings, serve } from "./stalls.js";

const MOST_MIB = 768;
const LARGEST_READ = 7 * 2 ** 20;
const UNREAD_MS = 3000;

type Load = (server: { driver: Driver; port: number }) => Promise<unknown>;

export async function peak(rig: Rig): Promise<Report> {
  await mkdir(rig.path("output"), { recursive: true });
  await writeFile(rig.path("output/large.wav"), wav(LARGEST_READ - 44));
  const atOnce = async (count: number, { prepare }: HeavyCall): Promise<Load> => {
    const call = await prepare(rig);
    return ({ driver, port }) =>
      Promise.all(times(count, () => Driver.open(driver.child, "2025", { port }).then(call)));
  };
  const fromUrl: HeavyCall = {
    name: "99 MB file URL",
    prepare: async () => (driver) =>
      driver.callHidden("transcribe_audio", { model: "bench", file: `${rig.upstream()}/large.wav` }),
  };
  const mix = [
    await atOnce(2, inlineUpload),
    await atOnce(4, manyEmbeddings),
    await atOnce(2, base64Video),
    await atOnce(2, fromUrl),
    neverRead,
  ];
  const loads: Record<string, Load> = {
    "One 99 MB inline upload": await atOnce(1, inlineUpload),
    "Four at once": await atOnce(4, inlineUpload),
    "40 clients that never read a 7 MiB file": neverRead,
    "Eight 90 MB JSON answers at once": await atOnce(8, manyEmbeddings),
    "At once: 2 uploads, 4 such answers, 2 base64 videos, 2 file URLs and the 40 clients": (server) =>
      Promise.all(mix.map((load) => load(server))),
  };

  const rows: Row[] = [];
  for (const [name, load] of Object.entries(loads)) {
    const server = await serve(rig, {
      env: { LOCALAI_MCP_FILE_URL_HOSTS: "127.0.0.1", LOCALAI_MCP_WAIT_SECONDS: "280" },
    });
    await load(server);
    const mebibytes = server.driver.child.peakMiB();
    await server.driver.child.stop();
    rows.push({
      Load: name,
      "Peak memory, MiB": mebibytes,
      Target: target(`under ${MOST_MIB} MiB`, mebibytes < MOST_MIB),
    });
  }
  return { rows };
}

/** Forty clients ask for a file and leave it unread. A small call must still be served. */
async function neverRead({ driver, port }: Parameters<Load>[0]): Promise<void> {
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
