import { randomInt } from "node:crypto";
import type { Context } from "../../runtime/core/feature.js";
import { configOf } from "./installed.js";

/** To LocalAI this asks for a random seed. */
const RANDOM_SEED = -1;
const MOST_DRAWN = 1e9;

/** The seed for a call, so that its result can be made again. LocalAI never tells a seed that it drew. */
export async function seedFor(model: string, given: unknown, context: Context): Promise<number> {
  if (typeof given === "number" && given !== RANDOM_SEED) return given;
  // A seed that the user fixed in the config must not lose to one that we draw. LocalAI uses its low 32 bits.
  const configured = given === undefined ? (await configOf(model, context))?.parameters?.seed : undefined;
  const seed = Number(BigInt.asIntN(32, BigInt(configured ?? RANDOM_SEED)));
  return seed === RANDOM_SEED ? randomInt(1, MOST_DRAWN) : seed;
}
