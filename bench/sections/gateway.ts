import assert from "node:assert/strict";
import type { Driver } from "../driver.js";
import { chat, cpuPerStep, elapsedMs, interleave } from "../measure.js";
import { type Report, ratio, target } from "../report.js";
import { OURS, type Rig } from "../rig.js";

const STEPS_A_ROUND = 500;
const WARM_UP_ROUNDS = 8;
const GOALS = [
  ["transcribe a recording", "transcribe_audio"],
  ["turn text into embedding vectors", "embed"],
  ["search the gallery for a model to download", "list_installable_models"],
  ["who spoke when", "diarize_audio"],
  ["order documents by how well they answer my query", "rerank"],
] as const;

export async function searchFor(driver: Driver, index: number): Promise<void> {
  const [query, wanted] = GOALS[index % GOALS.length] ?? GOALS[0];
  const answer = await driver.call("search_additional_tools", { query });
  assert.equal(answer.query, query);
  assert(
    answer.matches.some(({ name }: { name: string }) => name === wanted),
    `"${query}" did not find ${wanted}.`,
  );
}

export async function gateway(rig: Rig): Promise<Report> {
  const searching = await rig.start(OURS);
  const listed = await rig.start(OURS);
  const hidden = await rig.start(OURS, { env: { LOCALAI_MCP_EXPOSED_TOOLS: "gateway-only" } });
  const firstSearch = await elapsedMs(() => searchFor(searching, 0));
  const { search, direct, relayed } = await interleave(
    {
      search: cpuPerStep(searching, STEPS_A_ROUND / 5, (index) => searchFor(searching, index)),
      direct: cpuPerStep(listed, STEPS_A_ROUND, (index) => chat(listed, OURS, index)),
      relayed: cpuPerStep(hidden, STEPS_A_ROUND, (index) => chat(hidden, OURS, index, "callHidden")),
    },
    rig.repeats(15),
    rig.repeats(WARM_UP_ROUNDS),
  );
  return {
    rows: [
      { Measure: "CPU a search, ms", [OURS]: search, Target: target("under 1", search < 1) },
      { Measure: "First search of a process, ms", [OURS]: firstSearch },
      { Measure: "CPU a direct chat call, ms", [OURS]: direct },
      { Measure: "CPU a chat call through the gateway, ms", [OURS]: relayed },
      {
        Measure: "Gateway / direct",
        [OURS]: ratio(relayed / direct),
        Target: target("1.1x or less", relayed / direct <= 1.1),
      },
    ],
  };
}
