import { type Contender, OURS, PEER } from "./rig.js";

/** Cells by column. The first row names the columns. */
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

/** A Markdown table, padded so that it reads in a terminal too. */
export function table(rows: Row[]): string {
  const columns = Object.keys(rows[0] ?? {});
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
