import { expect, test } from "vitest";
import { session } from "./support/session.js";

test("a VRAM budget needs a unit, unless it is plainly a share or bytes", async () => {
  const { call, localai } = await session({ "GET /api/nodes": [{ id: "n1" }], "PUT /*": {} });
  const set = (value) => call("set_node_vram_budget", { id: "n1", value });
  for (const value of ["12", 12, " 80 ", "24576", "1", "7.5"]) {
    expect((await set(value)).error, String(value)).toContain("needs a unit");
  }
  const clear = ["12GB", "80%", "0.8", "1.0", "12000000000", "0", ""];
  for (const value of clear) await set(value);
  expect(localai.seen.flatMap(({ json }) => json?.value ?? [])).toEqual(clear);
});
