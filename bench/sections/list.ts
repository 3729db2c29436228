import assert from "node:assert/strict";
import { cpuPerStep, each, elapsedMs, interleave, listTokens } from "../measure.js";
import type { Child } from "../process.js";
import { againstPeer, figure, type Report, type Row, ratio, target } from "../report.js";
import { type Contender, EVERY_OPERATION, EVERYDAY, FLOOR, OURS, PEER, type Rig } from "../rig.js";

const LISTS_A_ROUND = 500;
/** As for calls, so that both are measured warm. */
const WARM_UP_ROUNDS = 8;
const MOST_TOKENS = 2500;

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
    await each(
      contenders,
      (one) => () => listsPerSecond(drivers[one].child, JSON.stringify(lists[one]).length),
    ),
    rig.repeats(9),
    1,
  );

  const servers = contenders.filter((contender) => contender !== FLOOR);
  const tokens = await each(servers, (contender) => listTokens(lists[contender]));
  const byDefault = { ...tokens, [OURS]: listTokens(await (await rig.start(OURS)).tools()) };
  const everyday = {
    ...tokens,
    [OURS]: listTokens(await (await rig.start(OURS, { env: EVERYDAY })).tools()),
  };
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
      withinBudget("Tokens of the default list", byDefault),
      withinBudget("Tokens of `everyday`", everyday),
    ],
    panels: [
      { title: "CPU a tools/list of every operation, ms", figures: cpu },
      { title: "Tokens of the default tool list", figures: byDefault },
    ],
  };
}

function withinBudget(measure: string, tokens: Record<typeof OURS, number>): Row {
  const met = tokens[OURS] <= MOST_TOKENS;
  return { ...againstPeer(measure, tokens), Target: target(`${figure(MOST_TOKENS)} or less`, met) };
}

/** Counts lists without parsing them, since the client's parsing would take longer than any server's work. */
async function listsPerSecond({ process: { stdin, stdout } }: Child, leastBytes: number): Promise<number> {
  assert(stdin && stdout);
  const ask = (id: number): unknown =>
    stdin.write(`{"jsonrpc":"2.0","id":${id},"method":"tools/list","params":{}}\n`);
  let answered = 0;
  let bytes = 0;
  const burst = (done: (value?: unknown) => void): void => {
    stdout.removeAllListeners("data").on("data", (chunk: Buffer): void => {
      bytes += chunk.length;
      if (!chunk.includes("\n")) return;
      if (++answered < LISTS_A_ROUND) ask(answered);
      else done();
    });
    ask(LISTS_A_ROUND);
  };
  const ms = await elapsedMs(() => new Promise(burst));
  assert(bytes >= leastBytes * LISTS_A_ROUND, "The lists were not whole.");
  return (LISTS_A_ROUND * 1000) / ms;
}
