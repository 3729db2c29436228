import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../runtime/core/package.js";
import type { Tool } from "../../runtime/core/tool.js";
import { variablesIn } from "./pattern.js";
import type { Known, Step } from "./step.js";
import type { Verdict } from "./take-step.js";

export interface Taken {
  step: Step;
  known: Known;
  state: Verdict["state"];
}

/** Best first. A tool has the best state that any of its steps came to. */
const STATES = {
  real: "Succeeded on a real model",
  weightless: "Succeeded on a weightless backend",
  succeeded: "Succeeded, needing no model",
  faulty: "Faulty upstream",
  reached: "Reached its handler, lacking a model or mode",
  skipped: "Not reached",
};
type State = keyof typeof STATES;
type Runs = Record<string, Record<string, State>>;
const SUCCESSES: State[] = ["real", "weightless", "succeeded"];

const RESULTS = packagePath("test/live/results.jsonl");
const PAGE = packagePath("docs/operations.md");
const MARK = "<!-- The rest is written by test/live/main.ts --save. Do not edit. -->";
/** Tools that run a model although their effect is not `generate`, and the reverse. */
const RUNS_A_MODEL = /^(chat_with|register_|run_agent|preload_|add_router|upload_to_|search_collection)/;
const RUNS_NO_MODEL = /_pii$/;

export function summarize(taken: Taken[], tools: Tool[]): string {
  const failures = taken.filter(({ state }) => state === "failed").length;
  const count = (group: Tool[], ...states: string[]) =>
    group.filter(({ name }) =>
      taken.some(({ step, state }) => step.tool === name && states.includes(state) && counts(step)),
    ).length;
  const lines = Object.entries(kinds(tools)).map(([kind, group]) => {
    const reached = count(group, "succeeded", "reached", "faulty");
    return `${kind}: ${count(group, "succeeded")} of ${group.length} succeeded, ${reached} reached.`;
  });
  return [...lines, `${failures} of ${taken.length} steps failed.`].join("\n");
}

/** Keeps this run's states beside the other runs', and writes the table of them all. */
export function saveRun(run: string, taken: Taken[], realModels: string[], tools: Tool[]): void {
  const runs = readRuns();
  for (const tool of tools) {
    const state = bestStateOf(tool, taken, realModels);
    const { [run]: _earlier, ...others } = runs[tool.name] ?? {};
    runs[tool.name] = state === "skipped" ? others : { ...others, [run]: state };
  }
  writeFileSync(RESULTS, tools.map(({ name }) => `${JSON.stringify([name, runs[name]])}\n`).join(""));
  const [manual] = readFileSync(PAGE, "utf8").split(MARK);
  writeFileSync(PAGE, `${manual}${MARK}\n\n${tables(runs, tools)}\n`);
}

/** Tools that succeeded in the saved run of this name but not now, as when all their steps were skipped. */
export function regressions(run: string, taken: Taken[], tools: Tool[]): string[] {
  const runs = readRuns();
  // A cluster fails most agent jobs at once, so only chance leaves one to cancel.
  const dependable = tools.filter(({ name }) => run !== "cluster" || name !== "cancel_agent_job");
  return dependable
    .filter((tool) => SUCCESSES.includes(runs[tool.name]?.[run] ?? "skipped"))
    .filter((tool) => !SUCCESSES.includes(bestStateOf(tool, taken, [])))
    .map(({ name }) => name);
}

function readRuns(): Runs {
  const lines = readFileSync(RESULTS, "utf8").split("\n").filter(Boolean);
  return Object.fromEntries(lines.map((line) => JSON.parse(line)));
}

function bestStateOf(tool: Tool, taken: Taken[], realModels: string[]): State {
  return best(
    taken.filter(({ step }) => step.tool === tool.name).map((one) => stateOf(one, tool, realModels)),
  );
}

/** A refusal that was asked for, or work left running, does not show that the tool does its job. */
function counts({ gives, leavesRunning }: Step): boolean {
  return !("ok" in gives) && !leavesRunning;
}

function stateOf({ step, known, state }: Taken, tool: Tool, realModels: string[]): State {
  if (state === "failed" || !counts(step)) return "skipped";
  const runsModel =
    RUNS_A_MODEL.test(tool.name) || (tool.effect === "generate" && !RUNS_NO_MODEL.test(tool.name));
  if (state !== "succeeded" || !runsModel) return state;
  const used = variablesIn(step.input ?? {}).map((name) => known[name]);
  return realModels.some((model) => used.includes(model)) ? "real" : "weightless";
}

function best(states: State[]): State {
  return (Object.keys(STATES) as State[]).find((state) => states.includes(state)) ?? "skipped";
}

function kinds(tools: Tool[]): Record<string, Tool[]> {
  return {
    "Documented operations": tools.filter((tool) => "documentedPath" in tool),
    "Undocumented operations": tools.filter((tool) => "path" in tool && !("documentedPath" in tool)),
    Helpers: tools.filter((tool) => !("path" in tool)),
  };
}

function tables(runs: Runs, tools: Tool[]): string {
  const groups = Object.entries(kinds(tools));
  const merged = ({ name }: Tool) => best(Object.values(runs[name] ?? {}));
  const runsWhere = ({ name }: Tool, ...states: State[]) =>
    Object.entries(runs[name] ?? {})
      .flatMap(([run, state]) => (states.includes(state) ? run : []))
      .join(", ");
  const totals = Object.entries(STATES).map(([state, words]) => [
    words,
    ...groups.map(([, group]) => group.filter((tool) => merged(tool) === state).length),
  ]);
  const row = (tool: Tool) => [
    `\`${tool.name}\``,
    STATES[merged(tool)],
    runsWhere(tool, ...SUCCESSES),
    runsWhere(tool, "faulty"),
  ];
  return [
    "## Totals",
    table(["State", ...groups.map(([kind]) => kind)], totals),
    ...groups.flatMap(([kind, group]) => [
      `## ${kind}`,
      table(["Tool", "Best state", "Succeeded in", "Faulty upstream in"], group.map(row)),
    ]),
  ].join("\n\n");
}

function table(head: string[], rows: unknown[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
