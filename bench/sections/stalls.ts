import { hasFfmpeg, NO_FFMPEG } from "../ffmpeg.js";
import { calling, type HeavyCall } from "../heavy/call.js";
import {
  base64Video,
  inlineUpload,
  manyEmbeddings,
  storedVectors,
  wrappedUpload,
} from "../heavy/transfers.js";
import {
  inpainting,
  jpegPreview,
  largeBatch,
  largeFolder,
  longPdf,
  longRecording,
  pngPreview,
  speechSegments,
} from "../heavy/user-files.js";
import { median } from "../measure.js";
import { photo } from "../photos.js";
import { longestStall, serve } from "../pinger.js";
import { type Report, type Row, target } from "../report.js";
import type { Rig } from "../rig.js";

const MOST_MS = 100;

const largeDepthMap: HeavyCall = {
  name: "A depth map of 2.4 million values",
  async prepare() {
    const image = `base64:${(await photo(0)).toString("base64")}`;
    return (driver) => driver.callHidden("estimate_depth", { model: "bench", image });
  },
};

const HEAVY_CALLS: HeavyCall[] = [
  jpegPreview,
  pngPreview,
  inpainting,
  speechSegments,
  longRecording,
  longPdf,
  largeBatch,
  largeFolder,
  inlineUpload,
  wrappedUpload,
  manyEmbeddings,
  storedVectors,
  base64Video,
  largeDepthMap,
  calling("Searching a gallery of the real one's size", "list_installable_models", { query: "qwen chat" }),
  calling("Masking and paging that whole gallery", "raw_request", {
    method: "GET",
    path: "/models/available",
  }),
  calling("Masking and paging a config with 2,000 secrets", "get_model_config", { name: "secretive" }),
  calling("Masking and paging 1,000 stored vectors, 9 MB", "get_stored_vectors", { keys: [[1]] }),
];

export async function stalls(rig: Rig): Promise<Report> {
  const rows: Row[] = [];
  for (const heavy of HEAVY_CALLS) {
    const figures = heavy.needsFfmpeg && !hasFfmpeg ? { Target: NO_FFMPEG } : await measure(heavy, rig);
    rows.push({ "During one call": heavy.name, ...figures });
  }
  return { rows };
}

async function measure({ prepare }: HeavyCall, rig: Rig): Promise<Row> {
  const call = await prepare(rig);
  const server = await serve(rig);
  const waits: number[] = [];
  for (let round = 0; round < rig.repeats(3); round++)
    waits.push(await longestStall(server, () => call(server.driver)));
  await server.driver.child.stop();
  const longest = Math.max(...waits);
  return {
    "Longest wait of another client, ms": longest,
    "Median of the rounds, ms": median(waits),
    Target: target(`under ${MOST_MS} ms`, longest < MOST_MS),
  };
}
