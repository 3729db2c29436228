// The schedules that robfig/cron, the library in LocalAI, can parse.

const DESCRIPTOR =
  /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every (\d*\.?\d+(ms|s|m|h)){1,4})$/;
const FIELDS: [least: number, most: number, names: string][] = [
  [0, 59, ""],
  [0, 23, ""],
  [1, 31, ""],
  [1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"],
  [0, 6, "sun mon tue wed thu fri sat"],
];

export function isCron(line: string): boolean {
  const [, zone, schedule = ""] = /^(?:(?:CRON_)?TZ=(\S+) +)?(.*)$/.exec(line.slice(0, 500)) ?? [];
  if (zone && !isTimeZone(zone)) return false;
  const fields = schedule.split(/\s+/);
  const allFit = FIELDS.every((bounds, index) =>
    fields[index]?.split(",").every((range) => fits(range, bounds)),
  );
  return DESCRIPTOR.test(schedule) || (fields.length === FIELDS.length && allFit);
}

function fits(range: string, [least, most, names]: (typeof FIELDS)[number]): boolean {
  const [matched, from, to = from] =
    /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/0*[1-9]\d*)?$/.exec(range.toLowerCase()) ?? [];
  if (!from || !to) return matched !== undefined;
  const number = (word: string): number =>
    /^\d+$/.test(word) ? Number(word) : least + names.split(" ").indexOf(word);
  return least <= number(from) && number(from) <= number(to) && number(to) <= most;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}
