import { setNodeVramBudget } from "../../generated/operations/set_node_vram_budget.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";

/** A smaller number was more likely meant as gigabytes, megabytes or a percentage. */
const FEWEST_PLAIN_BYTES = 100_000_000;

/** LocalAI reads a bare number as a share up to 1 and as bytes above that, so "12" leaves a node 12 bytes. */
export const requireBudgetUnit: Hook = hook(setNodeVramBudget, async (input, next) => {
  const value = input.request.value.trim();
  const amount = Number(value);
  if (value === "1" || (amount > 1 && amount < FEWEST_PLAIN_BYTES)) {
    const reading = value === "1" ? "100%" : `${value} bytes`;
    throw new Failure(
      `value needs a unit, as in 12GB, 12000MB or 80%: LocalAI would read "${value}" as ${reading}. Nothing was sent.`,
    );
  }
  return next(input);
});
