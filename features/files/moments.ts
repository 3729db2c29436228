import { Failure } from "../../runtime/core/outcome.js";

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const AGE = /^(\d+(?:\.\d+)?) ?(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)(?: ago)?$/;
const DATE = /^\d{4}-\d\d-\d\d/;

/** The moment that an age or a date names, in milliseconds. Days begin at midnight on the server's clock. */
export function momentOf(field: string, given: string, now = new Date()): number {
  const text = given.trim().toLowerCase();
  const [, count, unit = ""] = AGE.exec(text) ?? [];
  if (count) return now.getTime() - Number(count) * (UNIT_MS[unit.charAt(0)] ?? 0);
  const daysBack = { today: 0, "this morning": 0, yesterday: 1 }[text];
  if (typeof daysBack === "number")
    return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysBack).getTime();
  // JavaScript reads a date alone as UTC, and one with a time as local.
  const moment = DATE.test(text) ? Date.parse(text.toUpperCase().replace(/^.{10}$/, "$&T00:00")) : Number.NaN;
  if (!Number.isNaN(moment)) return moment;
  throw new Failure(
    `${field}: give an age such as 3h, 7d or 2w, a date such as 2026-03-01, today or yesterday.`,
  );
}
