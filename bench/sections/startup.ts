import type { Driver } from "../driver.js";
import { chat, each, interleave, type Trial } from "../measure.js";
import { againstPeer, type Report } from "../report.js";
import { type Contender, EVERY_OPERATION, FLOOR, OURS, PEER, type Rig, type Setup } from "../rig.js";

export async function startup(rig: Rig): Promise<Report> {
  const spawnTo =
    (contender: Contender, then: (driver: Driver) => Promise<unknown>, setup?: Setup): Trial =>
    async (): Promise<number> => {
      const started = performance.now();
      const driver = await rig.start(contender, setup);
      await then(driver);
      const elapsed = performance.now() - started;
      await driver.child.stop();
      return elapsed;
    };
  const list = (driver: Driver): Promise<unknown> => driver.tools();
  const { everyOperation, ...listed } = await interleave(
    {
      ...(await each(rig.contenders, (contender) => spawnTo(contender, list))),
      everyOperation: spawnTo(OURS, list, { env: EVERY_OPERATION }),
    },
    rig.repeats(15),
  );
  // What start-up puts off is paid for by the first call.
  const called = await interleave(
    await each([OURS, PEER, FLOOR] as const, (contender) =>
      spawnTo(contender, (driver) => list(driver).then(() => chat(driver, contender, 0))),
    ),
    rig.repeats(15),
  );
  return {
    rows: [
      againstPeer("Spawn to first `tools/list`, ms", listed, 2),
      againstPeer("The same with every operation listed, ms", {
        [OURS]: everyOperation,
        [PEER]: listed[PEER],
      }),
      againstPeer("Spawn to first chat answer, ms", called),
    ],
    panels: [{ title: "Spawn to first tools/list, ms", figures: listed }],
  };
}
