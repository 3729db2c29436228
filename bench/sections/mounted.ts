import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import type { Driver } from "../driver.js";
import { times, words } from "../fixtures.js";
import { atBothSizes, chatRequest, cpuPerStep, elapsedMs } from "../measure.js";
import type { Report } from "../report.js";
import { OURS, type Rig, type Setup } from "../rig.js";

const MOUNTED_TOOLS = 100;

/** Mounts the pass-through with many tools, of which only the last is about zebra finches. */
function mounting(rig: Rig, scale: number): Setup {
  const count = MOUNTED_TOOLS * scale;
  const tools = times(count, (index) => ({
    name: index === count - 1 ? "count_zebrafinches" : `mounted_tool_${index}`,
    description: index === count - 1 ? "Count zebrafinches." : words(20, index * 20).join(" "),
    inputSchema: { type: "object", properties: { model: { type: "string" }, messages: { type: "array" } } },
  }));
  const [toolsFile, servers] = [rig.path(`mounted-x${scale}.json`), rig.path(`mcp-x${scale}.json`)];
  writeFileSync(toolsFile, JSON.stringify({ tools }));
  const server = { command: process.execPath, args: [rig.path("floor.cjs"), rig.upstream(), toolsFile] };
  writeFileSync(servers, JSON.stringify({ mcpServers: { floor: server } }));
  return { env: { LOCALAI_MCP_SERVERS: servers } };
}

async function findMounted(driver: Driver): Promise<string> {
  const { matches } = await driver.call("search_additional_tools", { query: "count zebrafinches" });
  assert.match(matches[0].name, /count_zebrafinches/);
  return matches[0].name;
}

export async function mounted(rig: Rig): Promise<Report> {
  const rounds = rig.repeats(5);
  const start = (scale: number): Promise<Driver> => rig.start(OURS, mounting(rig, scale));
  const discovery = await atBothSizes(
    `First search among ${MOUNTED_TOOLS} mounted tools, ms`,
    rounds,
    async (scale) => async () => {
      const driver = await start(scale);
      return elapsedMs(() => findMounted(driver)).finally(() => driver.child.stop());
    },
  );
  const search = await atBothSizes("A later search, CPU ms", rounds, async (scale) => {
    const driver = await start(scale);
    return cpuPerStep(driver, 100, () => findMounted(driver));
  });
  const call = await atBothSizes("A call on a fresh connection, ms", rounds, async (scale) => {
    const driver = await start(scale);
    const input = { tool_name: await findMounted(driver), arguments: chatRequest("Seven finches") };
    const answer = async (): Promise<string> =>
      JSON.stringify(await driver.content("execute_additional_tool", input));
    return () => elapsedMs(async () => assert.match(await answer(), /Seven finches/));
  });
  return { rows: [discovery, search, call] };
}
