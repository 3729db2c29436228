import { parseArgs } from "node:util";
import { type Report, table } from "./report.js";
import { Rig } from "./rig.js";
import { cpu } from "./sections/cpu.js";
import { list } from "./sections/list.js";
import { memory } from "./sections/memory.js";
import { startup } from "./sections/startup.js";

const SECTIONS: Record<string, (rig: Rig) => Promise<Report>> = { startup, memory, cpu, list };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, profile: { type: "string" } },
});
const chosen = (positionals.length > 0 ? positionals : Object.keys(SECTIONS)).map((name) => {
  const section = SECTIONS[name];
  if (!section) throw new Error(`There is no section "${name}". Valid: ${Object.keys(SECTIONS).join(", ")}.`);
  return { name, section };
});

const rig = new Rig(options);
try {
  await rig.prepare();
  for (const { name, section } of chosen) {
    const report = await rig.with(() => section(rig));
    console.log(`\n${name}\n${table(report.rows)}`);
  }
} finally {
  rig.remove();
}
