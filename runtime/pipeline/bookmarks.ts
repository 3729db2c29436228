// In a list that grows at the top, an offset slides back over rows already seen whenever new ones arrive. So
// there `next_offset` is a bookmark: the offset in its last six digits, and before them a checksum of the last
// row shown. It stays a number, and needs no state, so any worker can read it.

import { createHash } from "node:crypto";
import { isObject } from "../core/json.js";

const MILLION = 1_000_000;

export function bookmark(offset: number, lastRow: unknown): number {
  return checksum(lastRow) * MILLION + offset;
}

/** The plain offset in a bookmark. The row that it marks is there or, by now, further down. */
export function offsetIn(mark: number): number {
  return mark % MILLION;
}

/**
 * Where the page after a bookmark starts in `rows`, which begin at `first` in the whole list. Undefined for
 * a plain offset, and when the marked row is not among them.
 */
export function indexAfter(mark: number, rows: unknown[], first = 0): number | undefined {
  const wanted = Math.floor(mark / MILLION);
  const from = offsetIn(mark) - 1 - first;
  const index = wanted === 0 ? -1 : rows.findIndex((row, at) => at >= from && checksum(row) === wanted);
  return index < 0 ? undefined : index + 1;
}

/** From 1 to 999,999. A row with an id keeps its checksum when its state changes. */
function checksum(row: unknown): number {
  const identity = JSON.stringify(isObject(row) ? (row.id ?? row) : row);
  return (createHash("sha256").update(identity).digest().readUInt32BE() % (MILLION - 1)) + 1;
}
