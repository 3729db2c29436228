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
import { withFolder } from "./models-folder.js";
import { startRecorder } from "./recorder.js";
import { regressions, saveRun, summarize, type Taken } from "./report.js";
import { shellCall } from "./shell.js";
import type { Known, Step } from "./step.js";
import { DOMAINS, labelled } from "./steps/index.js";
import { type CallTool, knock, lacking, takeStep, type Verdict } from "./take-step.js";
import { openTarget, type Target } from "./target.js";

const catalog = catalogFor(readSettings({}));

interface Plan {
  /** The domains to run. Empty means all. */
  domains: string[];
  chosen: Known;
  record?: boolean;
  verbose?: boolean;
}

async function main(root: string, signal: AbortSignal): Promise<void> {
  const { values: flags, positionals: domains } = parseArgs({
    allowPositionals: true,
    options: {
      verbose: { type: "boolean" },
      record: { type: "boolean" },
      save: { type: "string" },
      real: { type: "string", default: "" },
    },
  });
  const unknown = domains.find((name) => !(name in DOMAINS));
  if (unknown) throw new Error(`"${unknown}" is not one of: ${Object.keys(DOMAINS).join(", ")}.`);
  const chosen = parseChoices(process.env.LOCALAI_LIVE_USE);

  const target = await openTarget(signal);
  const taken = await takeSteps(target, { ...flags, domains, chosen }, root, signal).finally(target.stop);

  console.log(`\n${summarize(taken, catalog.all)}`);
  const failed = taken.some(({ state }) => state === "failed");
  const lost = target.mode && domains.length === 0 ? regressions(target.mode, taken, catalog.all) : [];
  if (lost.length > 0)
    console.log(`Succeeded in the saved ${target.mode} run, but not now: ${lost.join(", ")}.`);
  if (failed || lost.length > 0) process.exitCode = 1;
  if (flags.save && !failed) saveRun(flags.save, taken, flags.real.split(","), catalog.all);
}

async function takeSteps(target: Target, plan: Plan, root: string, signal: AbortSignal): Promise<Taken[]> {
  const { apiKey, disposable, names } = target;
  writeSamples(root);
  const recorder = plan.record ? await startRecorder(target.url) : undefined;
  const url = recorder?.url ?? target.url;
  const withClient = async <Result>(
    use: (call: CallTool, env: object) => Promise<Result>,
  ): Promise<Result> => {
    const { call, env, close } = await startClient({ url, apiKey, disposable, root }, signal);
    return use(call, env).finally(close);
  };
  const found = {
    ...(await withClient(discover)),
    ...names,
    ...plan.chosen,
    ...(disposable && { disposable }),
    ...(target.folders && { own_instance: true }),
  };

  const taken: Taken[] = [];
  const takeDomain = async (steps: Step[], call: CallTool, secondCall: CallTool, env: object) => {
    // The stand-in that replays a recording answers at once, so this is not among what is recorded.
    const known = { ...found, real_time: true };
    for (const [label, step] of labelled(steps)) {
      recorder?.startStep(label);
      const verdict = await attempt(
        step,
        known,
        target,
        step.shell ? shellCall(step.shell, env) : call,
        secondCall,
      );
      print(label, verdict, plan.verbose);
      target.assertRunning();
      taken.push({ step, known, state: verdict.state });
    }
  };
  for (const [domain, steps] of Object.entries(DOMAINS)) {
    if (plan.domains.length > 0 && !plan.domains.includes(domain)) continue;
    console.log(`\n${domain}`);
    recorder?.startDomain();
    // New processes, so that a domain's recording does not depend on what an earlier one left in their memory.
    await withClient((call) => withClient((secondCall, env) => takeDomain(steps, call, secondCall, env)));
    const whole = taken
      .slice(-steps.length)
      .every(({ state }) => state === "succeeded" || state === "faulty");
    if (whole) recorder?.save(domain, found);
  }
  return taken;
}

function attempt(
  step: Step,
  known: Known,
  target: Target,
  call: CallTool,
  secondCall: CallTool,
): Promise<Verdict> | Verdict {
  const { disposable } = target;
  const tool = catalog.require(step.tool);
  // Read-only mode stands behind this, for the tools whose effect depends on their arguments.
  const harmless = changesNothing(tool) || (tool.dispatches && !(step.input && "confirm" in step.input));
  if (!harmless && !disposable) return { state: "skipped", reason: "needs a disposable instance" };
  const missing = lacking(step, known);
  if (missing.length === 0) return withFolder(step, target, () => takeStep(step, known, call, secondCall));
  return harmless && !missing.includes("disposable") && !missing.includes("own_instance")
    ? knock(step, known, call)
    : { state: "skipped", reason: `needs ${missing.join(", ")}` };
}

function print(label: string, { state, reason = "", result }: Verdict, verbose = false): void {
  const text = JSON.stringify(result);
  const cost = result ? `${countTokens(text)} tokens` : "";
  console.log(`  ${state.padEnd(10)}${label.padEnd(32)}${cost.padStart(12)}  ${reason}`.trimEnd());
  if (result && (verbose || state === "failed")) console.log(`    ${text}`);
}

// A signal makes the current call fail, so that the run cleans up as it does after any other error.
const interruption = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interruption.abort());

const root = realpathSync(mkdtempSync(join(tmpdir(), "localai-live-")));
await main(root, interruption.signal).catch((error: unknown) => {
  console.error(interruption.signal.aborted ? "Interrupted." : messageOf(error));
  process.exitCode = 1;
});
rmSync(root, { recursive: true });
