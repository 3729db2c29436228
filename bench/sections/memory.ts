import { setTimeout as sleep } from "node:timers/promises";
import { chat, each } from "../measure.js";
import { Child } from "../process.js";
import { type Report, ratio, target } from "../report.js";
import { OFFICIAL, OURS, type Rig } from "../rig.js";

const SETTLE_MS = 2000;
const MOST_TIMES_BARE = 1.4;

export async function memory(rig: Rig): Promise<Report> {
  const bareNode = new Child(rig.node("--eval", "process.stdin.resume()"));
  const drivers = await each(rig.contenders, (contender) => rig.start(contender));
  await each(rig.contenders, (contender) => drivers[contender].tools());
  await sleep(SETTLE_MS);
  const bare = bareNode.residentMiB();
  const idle = await each(rig.contenders, (contender) => drivers[contender].child.residentMiB());

  const chatting = rig.contenders.filter((contender) => contender !== OFFICIAL);
  await each(chatting, (contender) => chat(drivers[contender], contender, 0));
  await sleep(SETTLE_MS);
  const used = await each(chatting, (contender) => drivers[contender].child.residentMiB());

  const against = (ours: number): object => ({ "Bare Node": bare, "Ours / bare": ratio(ours / bare) });
  return {
    rows: [
      {
        Measure: "Idle after `tools/list`, MiB",
        ...idle,
        ...against(idle[OURS]),
        Target: target(`${MOST_TIMES_BARE}x or less`, idle[OURS] / bare <= MOST_TIMES_BARE),
      },
      { Measure: "Idle after one chat call, MiB", ...used, ...against(used[OURS]) },
    ],
    panels: [{ title: "Idle memory, MiB", figures: idle }],
  };
}
