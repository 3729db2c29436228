import type { Environment, Settings } from "../../runtime/core/settings.js";

export const EXIT = { ok: 0, failed: 1, misuse: 2, interrupted: 130 };

/** What a command gets to work with. */
export interface Invocation {
  settings: Settings;
  /** The words after the command's name. */
  operands: string[];
  flags: Environment;
}
