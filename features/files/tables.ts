import Papa from "papaparse";
import { isObject, type JsonObject, mapValues, parseJson, valuesAt } from "../../runtime/core/json.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import type { Saves } from "../../runtime/core/user-files.js";
import { type Line, plainLines } from "../speech/subtitles.js";

/** Without this mark, Excel reads UTF-8 as the system's older encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
/** What a spreadsheet would take for a formula. A plain negative number is none. */
const FORMULA = /^(?!-\d+(\.\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r])/;
const IN_CODE_FENCE = /^[^`]*```\w*\n(.*?)\n```[^`]*$/s;

/** Gives the rows anew each time, so that a long table is never in memory. */
export type Rows = () => Iterable<JsonObject> | AsyncIterable<JsonObject>;

export function wordsOf(outcome: Outcome, saves: Saves): string {
  const { wordsAt } = saves;
  const lines = linesOf(outcome, saves);
  // A transcript's running text does not say who spoke.
  if (lines.some(({ speaker }) => speaker)) return plainLines(lines);
  const words = wordsAt ? valuesAt(outcome, wordsAt).filter((value) => typeof value === "string") : [];
  return outcome.text ?? words.join("\n\n");
}

/** The timed lines of a transcript. Any other answer has none. */
export function linesOf(outcome: Outcome, { timedWith, rowsAt = "" }: Saves): Line[] {
  return timedWith ? (valuesAt(outcome, rowsAt) as Line[]) : [];
}

/** The items of an answer, such as its segments. An answer that has no list of them is one row. */
export function itemsOf(outcome: Outcome, { rowsAt }: Saves): JsonObject[] {
  if (rowsAt && outcome.text === undefined) return valuesAt(outcome, rowsAt).filter(isObject);
  return isObject(outcome.data) ? [outcome.data] : [{ text: outcome.text, saved_path: outcome.saved_path }];
}

export async function* tableOf(rows: Rows, extension: string): AsyncGenerator<Buffer> {
  if (extension === "jsonl") {
    for await (const row of rows()) yield Buffer.from(`${JSON.stringify(row)}\n`);
    return;
  }
  const columns = new Set<string>();
  for await (const row of rows()) for (const name in row) if (row[name] !== undefined) columns.add(name);
  yield Buffer.from(BYTE_ORDER_MARK + csvLines([[...columns]]));
  for await (const row of rows()) {
    const cells = mapValues(row, (value) =>
      typeof value === "object" && value ? JSON.stringify(value) : value,
    );
    yield Buffer.from(csvLines([[...columns].map((name) => cells[name])]));
  }
}

/** A table that a model wrote as CSV, with every cell safe to open. */
export function rewrittenCsv(text: string): string {
  const table = unfenced(text);
  const [header = ""] = table.split("\n", 1);
  const delimiter = [",", ";", "\t"].find((one) => header.includes(one)) ?? ",";
  const { data, errors } = Papa.parse<string[]>(table, { delimiter, skipEmptyLines: true });
  const [error] = errors;
  if (error)
    throw new Failure(`The reply is not valid CSV, in row ${(error.row ?? 0) + 1}: ${error.message}.`);
  return BYTE_ORDER_MARK + csvLines(data);
}

/** The rows that a model wrote as JSON or as lines of JSON. Any other text is one row. */
export function rowsInJson(text: string): JsonObject[] {
  const json = unfenced(text);
  const rows = [parseJson(json) ?? json.split(/\n\s*/).map(parseJson)].flat();
  return rows.every(isObject) ? rows : [{ text }];
}

function unfenced(text: string): string {
  return text.trim().replace(IN_CODE_FENCE, "$1");
}

function csvLines(lines: unknown[][]): string {
  // A cell with a semicolon or a tab is quoted too, since in many countries a spreadsheet splits at those.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `${Papa.unparse(lines, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
