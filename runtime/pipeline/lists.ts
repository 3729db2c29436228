import type { Next } from "../core/feature.js";
import { isObject, type JsonObject, mapValues, valuesAt, withoutEmpty } from "../core/json.js";
import { nearest } from "../core/nearest.js";
import type { ListRule } from "../core/operation.js";
import { clip, type Done, type Outcome } from "../core/outcome.js";
import { rankRows } from "../core/rank.js";
import { MOST_CHARACTERS } from "../files/results.js";
import { maskSecrets } from "../policy/masking.js";
import { bookmark, indexAfter, offsetIn } from "./bookmarks.js";

/** About 1,500 tokens. Unless the caller gave a limit, a page ends at the last whole row that fits. */
const DEFAULT_PAGE_CHARACTERS = 5000;
const SIZED_PAGE_CHARACTERS = MOST_CHARACTERS - 2000;
const LONGEST_CELL = 200;
/** How many rows of a list that LocalAI pages are searched for a bookmark at a time. */
const SEARCH_WINDOW = 100;

interface Paging extends JsonObject {
  query?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
}

/** Gets a list through `fetch`, and gives the page of it that the arguments ask for. */
export async function fetchPage(rule: ListRule, input: Paging, fetch: Next): Promise<Outcome> {
  if (rule.pagedUpstream && input.query) {
    // LocalAI cannot search, so we ask for every row, which a limit of 0 means, and page the matches ourselves.
    const whole = (paged: JsonObject): Promise<Outcome> => fetch({ ...paged, offset: undefined, limit: 0 });
    return fetchPage({ ...rule, pagedUpstream: undefined }, input, whole);
  }
  const { limit = rule.pageSize, offset: mark = 0 } = input;
  const seeks = rule.pagedUpstream && mark !== offsetIn(mark);
  for (let first = Math.max(0, offsetIn(mark) - 1); ; first += SEARCH_WINDOW) {
    const window = seeks ? { offset: first, limit: SEARCH_WINDOW + limit } : rule.pagedUpstream && { limit };
    const outcome = await fetch({ ...input, ...window });
    if (!outcome.ok) return outcome;
    const { data, total, ...rest } = outcome;
    if (!seeks) return { ...rest, ...pageList(data, rule, input, rule.pagedUpstream && total) };

    const rows = Array.isArray(data) ? data : [];
    const found = indexAfter(mark, rows.slice(0, SEARCH_WINDOW), first);
    if (found === undefined && rows.length > SEARCH_WINDOW) continue;
    // LocalAI drops the oldest rows first, so if the marked one is gone, so are all that followed it.
    const start = found ?? rows.length;
    return { ...rest, ...pageList(rows.slice(start), rule, { ...input, offset: first + start }, total) };
  }
}

/** Filters, ranks, trims and pages a list, and says how much there is and how to get the rest. */
export function pageList(
  data: unknown,
  rule: ListRule,
  input: Paging,
  upstreamTotal?: number,
): Omit<Done, "ok"> {
  const { query, limit, offset: mark = 0, full = false } = input;
  const { at = "" } = rule;
  const envelope = isObject(data) && at in data ? data : undefined;
  const all = rowsOf(envelope ? envelope[at] : data, rule);
  if (!all) return { data };
  const { sortBy = rule.key } = rule;
  if (sortBy) all.sort((a, b) => (String(valuesAt(a, sortBy)) < String(valuesAt(b, sortBy)) ? -1 : 1));

  const filtered = all.filter((row) =>
    filtersOf(rule, input).every(([path, wanted]) => has(row, path, wanted)),
  );
  const rows = query ? search(filtered, query, rule) : filtered;
  const growsAtTop = rule.newestFirst || rule.newestLast;
  const offset = growsAtTop ? (indexAfter(mark, rows) ?? offsetIn(mark)) : mark;
  const start = rule.pagedUpstream ? 0 : offset;
  const candidates = rows.slice(start, start + (limit ?? rule.pageSize));
  // Masked before it is trimmed, or a cut could leave half a secret that no pattern knows.
  const shown = candidates.map((row) => (full ? maskSecrets(row) : trim(row, rule.keep)));
  const page = withinBudget(shown, limit || full ? SIZED_PAGE_CHARACTERS : DEFAULT_PAGE_CHARACTERS);

  const total = upstreamTotal ?? rows.length;
  const end = offset + page.length;
  const hasMore = end < total && page.length > 0;
  const next = hasMore && growsAtTop ? bookmark(end, candidates[page.length - 1]) : end;
  const notes = [
    hasMore && `Showing ${page.length} of ${total}. For more, call again with offset ${next}.`,
    (rule.keep?.length ?? 0) > 2 && !full && page.length > 0 && "full: true gives every field.",
    ...(filtered.length === 0 ? filtersOf(rule, input).map((filter) => describeChoices(all, filter)) : []),
  ].filter(Boolean);
  return {
    total,
    ...(hasMore && { next_offset: next }),
    data: envelope ? { ...envelope, [at]: page } : page,
    ...(notes.length > 0 && { note: notes.join(" ") }),
  };
}

/** In a history the newest match stays first, which a bookmark also relies on. */
function search(rows: unknown[], query: string, { search: fields = [], newestFirst }: ListRule): unknown[] {
  const ranked = rankRows(rows, query, fields);
  const matches = new Set(ranked);
  return newestFirst ? rows.filter((row) => matches.has(row)) : ranked;
}

function rowsOf(list: unknown, { key, newestLast }: ListRule): unknown[] | undefined {
  // Go writes an empty list as null.
  if (list == null) return [];
  if (Array.isArray(list)) return newestLast ? list.toReversed() : list;
  if (!key || !isObject(list)) return undefined;
  return Object.entries(list).map(([name, row]) => Object.assign({ [key]: name }, row));
}

type Filter = [path: string, wanted: string];

function filtersOf({ filters = {} }: ListRule, input: JsonObject): Filter[] {
  const given = Object.entries(filters).filter(([name]) => input[name] !== undefined);
  return given.map(([name, path]) => [path, String(input[name]).toLowerCase()]);
}

function has(row: unknown, path: string, wanted: string): boolean {
  const values = valuesAt(row, path);
  // Go leaves a false flag out.
  return values.length === 0
    ? wanted === "false"
    : values.some((value) => String(value).toLowerCase() === wanted);
}

function describeChoices(rows: unknown[], [path, wanted]: Filter): string | false {
  const values = valuesAt(rows, path).map(String);
  return values.length > 0 && `Values of ${path} include: ${nearest(wanted, values, 12).join(", ")}.`;
}

function trim(row: unknown, keep: string[] | undefined): unknown {
  if (!keep || !isObject(row)) return maskSecrets(row);
  const pick = (path: string): [string, unknown] => {
    if (!path.includes(".")) return [path, row[path]];
    // `gallery.name` is shown as `gallery`, and `request.path` as `path`.
    return [path.replace(/\.name$|^.*\.(?!name$)/, ""), valuesAt(row, path)[0]];
  };
  const kept = mapValues(maskSecrets(Object.fromEntries(keep.map(pick))), (value) =>
    typeof value === "string" ? clip(value.replaceAll(/\s+/g, " ").trim(), LONGEST_CELL) : value,
  );
  return withoutEmpty(kept) ?? {};
}

function withinBudget(rows: unknown[], characters: number): unknown[] {
  let used = 0;
  return rows.filter((row, index) => {
    used += used > characters ? 0 : JSON.stringify(row).length + 1;
    return index === 0 || used <= characters;
  });
}
