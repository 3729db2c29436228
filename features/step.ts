import type { Operation } from "../runtime/core/operation.js";
import type { Effect } from "../runtime/core/tool.js";

type Route<Does extends Effect> = Partial<Operation> & { effect: Does };

/**
 * A request that a hook needs and that is no tool, on the route of `base` or one near it. The user agrees to
 * the tool that sends it, and the operator denies that tool, so it has no confirmation, name check or hook.
 */
export function step<Request, Response, Does extends Effect>(
  base: Operation,
  route: Route<Does>,
): Operation<Request, Response, Does> {
  const bare = { confirm: undefined, choices: undefined, mustNotExist: undefined, job: undefined };
  return { ...base, ...bare, name: `a step of ${base.name}`, ...route } as Operation<Request, Response, Does>;
}
