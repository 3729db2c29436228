const MOST_LISTED = 12;

/** Items for a sentence. Past the first few, only their number is given. */
export function listed(items: string[]): string {
  const more = items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : "";
  return items.slice(0, MOST_LISTED).join(", ") + more;
}
