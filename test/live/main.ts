import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readSettings } from "../../app/settings.js";
import { catalogFor } from "../../app/wiring.js";
import { messageOf } from "../../runtime/core/outcome.js";
import { changesNothing } from "../../runtime/core/tool.js";
import { countTokens } from "../support/tokens.js";
import { startClient } from "./client.js";
import { discover, parseChoices } from "./discover.js";
import { writeSamples } from "./files.js";
import { startRecorder } from "./recorder.js";
import { saveRun, summarize, type Taken } from "./report.js";
import type { Known, Step } from "./step.js";
import { DOMAINS, labelled } from "./steps/index.js";
import { type CallTool, knock, lacking, takeStep, type Verdict } from "./take-step.js";

const catalog = catalogFor(readSettings({}));

async function main(root: string): Promise<void> {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      verbose: { type: "boolean" },
      record: { type: "boolean" },
      save: { type: "string" },
      real: { type: "string", default: "" },
    },
  });
  const {
    LOCALAI_LIVE_URL: target,
    LOCALAI_LIVE_API_KEY: apiKey = "",
    LOCALAI_LIVE_DISPOSABLE,
    LOCALAI_LIVE_USE,
  } = process.env;
  if (!target) throw new Error("Set LOCALAI_LIVE_URL to a running LocalAI. docs/operations.md has the rest.");
  const unknown = positionals.find((name) => !(name in DOMAINS));
  if (unknown) throw new Error(`"${unknown}" is not one of: ${Object.keys(DOMAINS).join(", ")}.`);
  const disposable = /^(1|true|yes)$/i.test(LOCALAI_LIVE_DISPOSABLE ?? "");
  const chosen = parseChoices(LOCALAI_LIVE_USE);

  writeSamples(root);
  const recorder = flags.record ? await startRecorder(target) : undefined;
  const { call, close } = await startClient({ url: recorder?.url ?? target, apiKey, disposable, root });
  const taken: Taken[] = [];
  try {
    const found = { ...(await discover(call)), ...chosen, ...(disposable && { disposable }) };
    for (const [domain, steps] of Object.entries(DOMAINS)) {
      if (positionals.length > 0 && !positionals.includes(domain)) continue;
      console.log(`\n${domain}`);
      recorder?.startDomain();
      const known = { ...found };
      for (const [label, step] of labelled(steps)) {
        recorder?.startStep(label);
        const verdict = await attempt(step, known, disposable, call);
        print(label, verdict, flags.verbose);
        taken.push({ step, known, state: verdict.state });
      }
      const whole = taken
        .slice(-steps.length)
        .every(({ state }) => state === "succeeded" || state === "faulty");
      if (whole) recorder?.save(domain, found);
    }
  } finally {
    await close();
  }

  console.log(`\n${summarize(taken, catalog.all)}`);
  if (taken.some(({ state }) => state === "failed")) process.exitCode = 1;
  else if (flags.save) saveRun(flags.save, taken, flags.real.split(","), catalog.all);
}

function attempt(step: Step, known: Known, disposable: boolean, call: CallTool): Promise<Verdict> | Verdict {
  const tool = catalog.require(step.tool);
  // Read-only mode stands behind this, for the tools whose effect depends on their arguments.
  const harmless = changesNothing(tool) || (tool.dispatches && !(step.input && "confirm" in step.input));
  if (!harmless && !disposable) return { state: "skipped", reason: "needs a disposable instance" };
  const missing = lacking(step, known);
  if (missing.length === 0) return takeStep(step, known, call);
  return harmless && !missing.includes("disposable")
    ? knock(step, known, call)
    : { state: "skipped", reason: `needs ${missing.join(", ")}` };
}

function print(label: string, { state, reason = "", result }: Verdict, verbose = false): void {
  const text = JSON.stringify(result);
  const cost = result ? `${countTokens(text)} tokens` : "";
  console.log(`  ${state.padEnd(10)}${label.padEnd(32)}${cost.padStart(12)}  ${reason}`.trimEnd());
  if (result && (verbose || state === "failed")) console.log(`    ${text}`);
}

const root = realpathSync(mkdtempSync(join(tmpdir(), "localai-live-")));
await main(root).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
rmSync(root, { recursive: true });
