import assert from "node:assert/strict";
import { cpuPerStep, each, elapsedMs, interleave, listTokens } from "../measure.js";
import { againstPeer, type Report, ratio, target } from "../report.js";
import { type Contender, EVERY_OPERATION, FLOOR, OURS, PEER, type Rig } from "../rig.js";

const LISTS_A_ROUND = 500;
/** As for calls, so that both are measured warm. */
const WARM_UP_ROUNDS = 8;

export async function list(rig: Rig): Promise<Report> {
  const { contenders } = rig;
  const drivers = await each(contenders, (contender) => rig.start(contender, { env: EVERY_OPERATION }));
  const lists = await each(contenders, (contender) => drivers[contender].tools());
  const round = (contender: Contender): Promise<number> =>
    cpuPerStep(drivers[contender], LISTS_A_ROUND, async () =>
      assert.equal((await drivers[contender].tools()).length, lists[contender].length),
    )();
  const cpu = await interleave(
    await each(contenders, (one) => () => round(one)),
    rig.repeats(9),
    rig.repeats(WARM_UP_ROUNDS),
  );
  const rate = await interleave(
    await each(contenders, (one) => async () => (LISTS_A_ROUND * 1000) / (await elapsedMs(() => round(one)))),
    rig.repeats(3),
    0,
  );

  const servers = contenders.filter((contender) => contender !== FLOOR);
  const tokens = await each(servers, (contender) => listTokens(lists[contender]));
  const byDefault = { ...tokens, [OURS]: listTokens(await (await rig.start(OURS)).tools()) };
  const lead = rate[OURS] / rate[PEER];
  return {
    rows: [
      againstPeer("CPU a list, every operation, ms", cpu, 2),
      {
        Measure: "Lists a second, one client",
        ...rate,
        "Peer / ours": `${ratio(lead)} (time)`,
        Target: target("2x or more", lead >= 2),
      },
      { Measure: "Tools in that list", ...(await each(contenders, (one) => lists[one].length)) },
      againstPeer("Tokens of that list", tokens),
      againstPeer("Tokens of the default list", byDefault),
    ],
    panels: [
      { title: "CPU a tools/list of every operation, ms", figures: cpu },
      { title: "Tokens of the default tool list", figures: byDefault },
    ],
  };
}
