import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus, machine, totalmem, type } from "node:os";
import { packagePath } from "../runtime/core/package.js";
import { chart } from "./chart.js";
import { type Report, table } from "./report.js";
import { PEER_PACKAGE, peerVersion } from "./rig.js";

const PAGE = packagePath("docs/benchmarks.md");
const CHARTED = ["startup", "memory", "cpu", "list"];

export function hardware(): string {
  const processor = `${cpus().length} cores of ${cpus()[0]?.model.trim()} (${machine()})`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `Measured on ${processor}, ${memory}, ${type()}, Node ${process.versions.node}, against \`${PEER_PACKAGE}\` ${peerVersion()}.`;
}

/** Replaces the tables of the sections that ran, and the chart if all of its sections did. */
export function writePage(reports: Map<string, Report>): void {
  let page = replaceBlock(readFileSync(PAGE, "utf8"), "hardware", hardware());
  for (const [name, { rows }] of reports) page = replaceBlock(page, name, unpadded(table(rows)));
  writeFileSync(PAGE, page);

  if (!CHARTED.every((name) => reports.has(name))) return;
  mkdirSync(packagePath("docs/images"), { recursive: true });
  writeFileSync(
    packagePath("docs/images/bench.svg"),
    chart(CHARTED.flatMap((name) => reports.get(name)?.panels ?? [])),
  );
}

/** Padding would make one changed figure a change to every line. */
function unpadded(text: string): string {
  return text.replaceAll(/ {2,}/g, " ").replaceAll(/ -{3,} /g, "---");
}

function replaceBlock(page: string, name: string, text: string): string {
  const block = new RegExp(`(?<=<!-- ${name} -->)[^]*?(?=<!-- end -->)`);
  assert(block.test(page), `${PAGE} has no <!-- ${name} --> block.`);
  return page.replace(block, () => `\n\n${text}\n\n`);
}
