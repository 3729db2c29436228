import { isDeepStrictEqual } from "node:util";
import { createAgentTask } from "../../generated/operations/create_agent_task.js";
import { getAgentTask } from "../../generated/operations/get_agent_task.js";
import { updateAgentTask } from "../../generated/operations/update_agent_task.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { type JsonObject, mapValues, Unchanged, withoutEmpty } from "../../runtime/core/json.js";
import { Failure } from "../../runtime/core/outcome.js";
import { inTurn } from "../turns.js";
import { isCron } from "./cron.js";
import { saveIfRunnable } from "./task-checks.js";

export const checkSchedules: Hook[] = [
  hook(createAgentTask, async (input, next) => next({ ...input, request: withValidCron(input.request) })),
  hook(updateAgentTask, async (input, next) =>
    next({ ...input, request: withValidCron(input.request ?? {}) }),
  ),
];

/** LocalAI stores a schedule that it cannot parse, and then never runs the task. */
function withValidCron<Task extends { cron?: string }>(task: Task): Task {
  const cron = task.cron?.trim();
  if (!cron) return task;
  if (isCron(cron)) return { ...task, cron };
  throw new Failure(
    "cron: use five fields (minute 0-59, hour 0-23, day, month, weekday 0-6) such as 0 9 * * *, or @daily, or @every 90m. Nothing was sent.",
  );
}

/** LocalAI's PUT blanks whatever it is not given, so the stored fields are read and sent back with the new ones. */
export const keepStoredFields = hook(updateAgentTask, (input, next, context) =>
  inTurn(`task ${input.id}`, context, async () => {
    const stored: JsonObject = (await context.lookUp(getAgentTask, { id: input.id })) ?? {};
    const changes = input.request ?? {};
    // A small model fills fields that it does not care about with empty values.
    const erased = Object.entries(changes).flatMap(([field, value]) =>
      withoutEmpty(value) === undefined && withoutEmpty(stored[field]) !== undefined ? field : [],
    );
    if (erased.length > 0) {
      context.requireConsent(`erase the stored ${erased.join(", ")} (leave a field out to keep it)`, input);
    }
    const kept = mapValues(stored, (value) => new Unchanged(value));
    // A field that is sent again as it was is not checked, so that a task with an old fault can still be edited.
    const changed = Object.entries(changes).filter(
      ([field, value]) => !isDeepStrictEqual(value, stored[field]),
    );
    return saveIfRunnable(Object.fromEntries(changed), input, context, () =>
      next({ ...input, request: { ...kept, ...changes } }),
    );
  }),
);
