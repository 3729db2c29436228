import type { Driver } from "../driver.js";
import type { Rig } from "../rig.js";

/** A call that the sections `stalls` and `peak` make. */
export interface HeavyCall {
  name: string;
  needsFfmpeg?: boolean;
  /** Makes whatever the call needs, and gives the function that calls and checks the answer. */
  prepare(rig: Rig): Promise<(driver: Driver) => Promise<unknown>>;
}

export function calling(name: string, tool: string, input: object): HeavyCall {
  return { name, prepare: async () => (driver) => driver.callHidden(tool, input) };
}
