import { type Done, withNotes } from "../../runtime/core/outcome.js";

export interface Paging {
  limit?: number;
  offset?: number;
}

/** One page of a list. Only the items on it are described, since that reads their files. */
export async function pageOf<Item>(
  items: Item[],
  { limit, offset = 0 }: Paging & { limit: number },
  describe: (item: Item) => Promise<object>,
): Promise<Done> {
  const data: object[] = [];
  for (const item of items.slice(offset, offset + limit)) data.push(await describe(item));
  const [total, end] = [items.length, offset + data.length];
  return withNotes<Done>(
    { ok: true, total, ...(end < total && { next_offset: end }), data },
    end < total && `Showing ${data.length} of ${total}. For more, call again with offset ${end}.`,
  );
}
