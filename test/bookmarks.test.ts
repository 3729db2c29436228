import fc from "fast-check";
import { expect, test } from "vitest";
import { session } from "./support/session.js";

/** The newest row is last in `rows`. Traces are paged by LocalAI, and logs by us. */
const LISTS = {
  list_request_traces: (rows: string[]) => ({
    "GET /api/traces": ({ query }, response) => {
      const offset = Number(query.offset ?? 0);
      response.setHeader("x-total-count", rows.length);
      return rows
        .toReversed()
        .slice(offset, offset + Number(query.limit))
        .map((id) => ({ id }));
    },
  }),
  get_backend_logs: (rows: string[]) => ({ "GET /api/backend-logs/m": () => rows.map((text) => ({ text })) }),
};

test.each(Object.entries(LISTS))(
  "paging %s while rows arrive gives each older row once",
  async (tool, routesFor) => {
    const rows: string[] = [];
    const { call } = await session(routesFor(rows));
    const add = (count: number) =>
      rows.push(...Array.from({ length: count }, (_, at) => `row ${rows.length + at}`));
    const arrivals = fc.array(fc.integer({ min: 0, max: 250 }), { maxLength: 4 });
    const pages = fc.asyncProperty(
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: 4, max: 20 }),
      arrivals,
      async (count, limit, arriving) => {
        rows.length = 0;
        add(count);
        const wanted = rows.toReversed();
        const seen: string[] = [];
        for (let offset = 0, page = 0; offset !== undefined; page++) {
          const outcome = await call(tool, {
            limit,
            offset,
            ...(tool === "get_backend_logs" && { model_id: "m" }),
          });
          seen.push(...outcome.data.map(({ id, text }) => id ?? text));
          offset = outcome.next_offset;
          add(arriving[page] ?? 0);
        }
        expect(seen).toEqual(wanted);
      },
    );
    await fc.assert(pages, { seed: 11, numRuns: 25 });
  },
);
