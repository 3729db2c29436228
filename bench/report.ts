import { type Contender, OURS, PEER } from "./rig.js";

/** Cells by column. */
export type Row = Record<string, string | number | undefined>;
export type Figures = Partial<Record<Contender, number>>;

/** One group of bars in the chart. Less is better. */
export interface Panel {
  title: string;
  figures: Figures;
}

export interface Report {
  rows: Row[];
  panels?: Panel[];
}

/** Three significant digits, which is more than the timings bear, and whole counts in full. */
export function figure(value: number): string {
  return value.toLocaleString(
    "en-US",
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export function ratio(value: number): string {
  return `${value.toFixed(2)}x`;
}

export function target(goal: string, met: boolean): string {
  return `${goal}: ${met ? "met" : "missed"}`;
}

/** Ten times the input costs 10x if the work is linear and 100x if it is quadratic. This allows for noise. */
const LINEAR = 15;

export function growth(measure: string, usual: number, tenfold: number): Row {
  return {
    Measure: measure,
    Usual: usual,
    "Ten times": tenfold,
    Growth: ratio(tenfold / usual),
    Linear: tenfold / usual <= LINEAR ? "yes" : "no",
  };
}

/** A row of costs, with how many times ours the peer's is. */
export function againstPeer(measure: string, figures: Figures, atLeast?: number): Row {
  const lead = (figures[PEER] ?? Number.NaN) / (figures[OURS] ?? Number.NaN);
  return {
    Measure: measure,
    ...figures,
    "Peer / ours": ratio(lead),
    Target: atLeast && target(`${atLeast}x or more`, lead >= atLeast),
  };
}

/** The same for the CPU of a call, whose target is a ceiling and not a ratio. */
export function withinCeiling(measure: string, figures: Figures, ceiling: number): Row {
  const met = (figures[OURS] ?? Number.NaN) < ceiling;
  return { ...againstPeer(measure, figures), Target: target(`under ${ceiling}`, met) };
}

/** A Markdown table, padded so that it reads in a terminal too. */
export function table(rows: Row[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const text = (cell: Row[string] = ""): string => (typeof cell === "number" ? figure(cell) : cell);
  const cells = [columns, ...rows.map((row) => columns.map((column) => text(row[column])))];
  const widths = columns.map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
  return cells
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((row) => `| ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join(" | ")} |`)
    .join("\n");
}
