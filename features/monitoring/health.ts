// The result of server_health, which the console view and `doctor` read.

import type { Done, Failed } from "../../runtime/core/outcome.js";

export type Health = Healthy | (Failed & { address?: string });

export interface Healthy extends Done {
  address: string;
  read_only?: true;
  /** `error` says why the rest of this and `backends` are missing. */
  system: { version?: string; loaded_models?: string[]; error?: string };
  models: Counted;
  backends?: Counted;
}

export interface Counted {
  count: number;
  /** The first few, when `count` is large. */
  names: string[];
}
