// Usage: tsx bench/main.ts [SECTION...] [--quick | --profile FOLDER | --write] [--localai URL].
// See docs/benchmarks.md.
import { parseArgs } from "node:util";
import { messageOf } from "../runtime/core/outcome.js";
import { hardware, writePage } from "./page.js";
import { type Report, table } from "./report.js";
import { Rig } from "./rig.js";
import { batch } from "./sections/batch.js";
import { cli } from "./sections/cli.js";
import { cpu } from "./sections/cpu.js";
import { gateway } from "./sections/gateway.js";
import { generate } from "./sections/generate.js";
import { jobs } from "./sections/jobs.js";
import { list } from "./sections/list.js";
import { load } from "./sections/load.js";
import { memory } from "./sections/memory.js";
import { mounted } from "./sections/mounted.js";
import { peak } from "./sections/peak.js";
import { recordings } from "./sections/recordings.js";
import { results } from "./sections/results.js";
import { scaling } from "./sections/scaling.js";
import { stalls } from "./sections/stalls.js";
import { startup } from "./sections/startup.js";
import { transfer } from "./sections/transfer.js";

const SECTIONS = {
  startup,
  memory,
  cpu,
  list,
  results,
  gateway,
  cli,
  transfer,
  jobs,
  recordings,
  batch,
  stalls,
  peak,
  generate,
  scaling,
  mounted,
  load,
};
type Name = keyof typeof SECTIONS;

async function main(): Promise<void> {
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      quick: { type: "boolean" },
      profile: { type: "string" },
      write: { type: "boolean" },
      localai: { type: "string" },
    },
  });
  const names = Object.keys(SECTIONS);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no section "${unknown}". Valid: ${names.join(", ")}.`);
  if (options.write && (options.quick || options.profile))
    throw new Error("--write records full runs only. Leave out --quick and --profile.");
  if (options.localai && (options.write || positionals.join() !== "jobs"))
    throw new Error("--localai goes with the section jobs alone, and not with --write.");
  if (process.platform !== "linux") throw new Error("The benchmarks read /proc, and so need Linux.");

  const rig = new Rig(options);
  process.on("exit", () => rig.remove());
  await rig.prepare();
  console.log(hardware());
  const reports = new Map<string, Report>();
  for (const name of (positionals.length > 0 ? positionals : names) as Name[]) {
    console.log(`\n${name}`);
    // A missed target is a finding. A wrong answer is a failure, and leaves no figure.
    const report = await rig.with(() => SECTIONS[name](rig)).catch(fail);
    if (!report) continue;
    console.log(table(report.rows));
    reports.set(name, report);
  }
  if (options.write) writePage(reports);
}

function fail(error: unknown): undefined {
  console.error(`Failed: ${messageOf(error)}`);
  process.exitCode = 1;
}

await main().catch(fail);
