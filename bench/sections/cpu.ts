import { chat, cpuPerStep, interleave, type Trial } from "../measure.js";
import { type Panel, type Report, type Row, withinCeiling } from "../report.js";
import { type Contender, FLOOR, OURS, PEER, type Rig, type Setup } from "../rig.js";

const CALLS_A_ROUND = 500;
const MOST_MS = 1;
/** The optimising compiler is still at work for the first few thousand calls. */
const WARM_UP_ROUNDS = 8;

export async function cpu(rig: Rig): Promise<Report> {
  const trial = async (contender: Contender, setup: Setup): Promise<Trial> => {
    const driver = await rig.start(contender, setup);
    return cpuPerStep(driver, CALLS_A_ROUND, (index) => chat(driver, contender, index));
  };
  const rows: Row[] = [];
  const panels: Panel[] = [];
  for (const transport of ["stdio", "HTTP"] as const) {
    const { newer, ...figures } = await interleave(
      {
        [OURS]: await trial(OURS, { transport }),
        [PEER]: await trial(PEER, { transport }),
        [FLOOR]: await trial(FLOOR, { transport }),
        newer: await trial(OURS, { transport, revision: "2026" }),
      },
      rig.repeats(9),
      rig.repeats(WARM_UP_ROUNDS),
    );
    rows.push(
      withinCeiling(`CPU a chat call, ${transport}, 2025, ms`, figures, MOST_MS),
      // The others speak only the 2025 revisions, so their figures stand for both.
      withinCeiling(`CPU a chat call, ${transport}, 2026, ms`, { ...figures, [OURS]: newer }, MOST_MS),
    );
    panels.push({ title: `CPU a chat call over ${transport}, ms`, figures });
  }
  return { rows, panels };
}
