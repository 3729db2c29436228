import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../../runtime/core/outcome.js";
import { hasFfmpeg, NO_FFMPEG } from "../ffmpeg.js";
import { Assistant } from "../jobs/assistant.js";
import { editedNote, notes, summary } from "../jobs/documents.js";
import type { Desk, Job } from "../jobs/job.js";
import { again, captions, corner, depth, logo, objects } from "../jobs/pictures.js";
import { chapter, clonedVoice, subtitles } from "../jobs/speech.js";
import { figure, type Report, type Row, target } from "../report.js";
import { EVERYDAY, OURS, type Rig } from "../rig.js";

const MOST_CALLS = 3;
const MOST_TOKENS = 1500;
/** Some use what an earlier one made. */
const JOBS = [
  logo,
  captions,
  notes,
  editedNote,
  corner,
  objects,
  depth,
  summary,
  again,
  clonedVoice,
  chapter,
  subtitles,
];

export async function jobs(rig: Rig): Promise<Report> {
  const byDefault = await underList("default", {}, rig);
  // The list changes nothing that LocalAI is asked, and real speech takes minutes.
  const everyday = rig.options.localai ? [] : await underList("everyday", EVERYDAY, rig);
  return { rows: byDefault.flatMap((row, at) => [row, ...everyday.slice(at, at + 1)]) };
}

async function underList(list: string, exposed: Record<string, string>, rig: Rig): Promise<Row[]> {
  const { localai } = rig.options;
  const root = rig.path(list);
  await mkdir(root);
  const driver = await rig.start(OURS, {
    env: {
      ...exposed,
      LOCALAI_BASE_URL: localai ?? rig.lifelike(),
      LOCALAI_MCP_DEFAULT_MODELS: (localai && process.env.LOCALAI_MCP_DEFAULT_MODELS) ?? "",
      LOCALAI_MCP_FILE_ROOT: root,
      LOCALAI_MCP_OUTPUT_DIR: rig.path(`${list}-output`),
    },
  });
  const listed = (await driver.tools()).map(({ name }) => name);
  const desk: Desk = {
    path: (name) => join(root, name),
    aside: new Assistant(driver, listed, "search a collection"),
    unusedName: `bench-${Date.now().toString(36)}`,
    isReal: Boolean(localai),
  };
  const rows: Row[] = [];
  for (const job of JOBS) {
    rows.push({
      Job: job.name,
      List: list,
      ...(await attempt(job, new Assistant(driver, listed, job.goal), desk)),
    });
    if (localai) console.error(`Tried: ${job.name}`);
  }
  await driver.child.stop();
  await rm(root, { recursive: true });
  return rows;
}

/** A job that goes wrong fails the run, but does not cost the other jobs their figures. */
async function attempt(job: Job, assistant: Assistant, desk: Desk): Promise<Row> {
  if (job.needsFfmpeg && !hasFfmpeg) return { Target: NO_FFMPEG };
  try {
    const product = await job.run(assistant, desk);
    const { calls, tokens, seconds, misses } = assistant;
    const met = calls <= MOST_CALLS && tokens <= MOST_TOKENS && misses.length === 0;
    const missed = misses.length > 0 ? ` (the search did not give ${misses.join(" or ")})` : "";
    return {
      Calls: calls,
      Tokens: tokens,
      "Time, s": seconds,
      Product: product,
      Target: target(`${MOST_CALLS} and ${figure(MOST_TOKENS)}`, met) + missed,
    };
  } catch (error) {
    console.error(`Failed: ${job.name}: ${messageOf(error)}`);
    process.exitCode = 1;
    return { Target: "failed" };
  }
}
