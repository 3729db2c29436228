import { setTimeout as sleep } from "node:timers/promises";
import { chat, each } from "../measure.js";
import { Child } from "../process.js";
import { type Report, ratio, target } from "../report.js";
import { type Contender, OFFICIAL, OURS, type Rig } from "../rig.js";

const SOON_MS = 2000;
/** V8 hands back what start-up left over once a process has been quiet for eight seconds. */
const IDLE_MS = 12_000;
const MOST_TIMES_BARE = 1.4;

export async function memory(rig: Rig): Promise<Report> {
  const bareNode = new Child(rig.node("--eval", "process.stdin.resume()"));
  const drivers = await each(rig.contenders, (contender) => rig.start(contender));
  await each(rig.contenders, (contender) => drivers[contender].tools());
  const resident = (contender: Contender): number => drivers[contender].child.residentMiB();
  await sleep(SOON_MS);
  const soon = await each(rig.contenders, resident);
  await sleep(IDLE_MS - SOON_MS);
  const bare = bareNode.residentMiB();
  const idle = await each(rig.contenders, resident);

  const chatting = rig.contenders.filter((contender) => contender !== OFFICIAL);
  await each(chatting, (contender) => chat(drivers[contender], contender, 0));
  await sleep(SOON_MS);
  const used = await each(chatting, resident);

  const against = (ours: number): object => ({ "Bare Node": bare, "Ours / bare": ratio(ours / bare) });
  return {
    rows: [
      { Measure: "2 s after `tools/list`, MiB", ...soon, ...against(soon[OURS]) },
      {
        Measure: "Idle, 12 s after `tools/list`, MiB",
        ...idle,
        ...against(idle[OURS]),
        Target: target(`${MOST_TIMES_BARE}x or less`, idle[OURS] / bare <= MOST_TIMES_BARE),
      },
      { Measure: "2 s after the first chat call, MiB", ...used, ...against(used[OURS]) },
    ],
    panels: [{ title: "Idle memory, MiB", figures: idle }],
  };
}
