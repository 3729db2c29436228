// Two ways to keep a process within its memory. Work that ends soon waits for a turn. What may be held for
// hours, such as the arguments of a slow call, is refused instead, since waiting for it could take as long.

import pLimit, { type LimitFunction } from "p-limit";
import { Failure } from "./outcome.js";

export interface Share {
  /** Throws if there is no room. */
  add(bytes: number): void;
  release(): void;
}

/** A number of bytes that all holders share. One holder alone may exceed it, so all that is allowed can run. */
export class Allowance {
  readonly #limits: { what: string; mostBytes: number; neverRefusedBytes: number };
  #used = 0;

  constructor(what: string, mostBytes: number, neverRefusedBytes = 0) {
    this.#limits = { what, mostBytes, neverRefusedBytes };
  }

  share(): Share {
    const { what, mostBytes, neverRefusedBytes } = this.#limits;
    let held = 0;
    let counted = 0;
    return {
      add: (bytes) => {
        held += bytes;
        if (held <= neverRefusedBytes) return;
        const others = this.#used - counted;
        if (others > 0 && others + held > mostBytes) {
          throw new Failure(
            `Other large calls fill the ${mostBytes / 2 ** 20} MiB for ${what}. Try again shortly.`,
          );
        }
        this.#used = others + held;
        counted = held;
      },
      release: () => {
        this.#used -= counted;
        held = counted = 0;
      },
    };
  }
}

/** The text of requests, as it arrives and while its call runs. Parsing and sending take a few times as much. */
export const requestMemory: Allowance = new Allowance("arguments in memory", 24 * 2 ** 20, 128 * 1024);

/** Lets a few in at a time, in the order that they came. */
export class Turns {
  readonly #limit: LimitFunction;

  constructor(atOnce: number) {
    this.#limit = pLimit(atOnce);
  }

  /** Waits for a turn, and gives the function that ends it. An abort ends the wait. */
  take(signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (): void => reject(signal.reason);
      signal.addEventListener("abort", giveUp, { once: true });
      void this.#limit(() => {
        signal.removeEventListener("abort", giveUp);
        return signal.aborted ? undefined : new Promise<void>((end) => resolve(end));
      });
    });
  }
}
