// LocalAI lets tasks share a name, and then runs the newest of them whenever that name is asked for.

import { runAgentTask } from "../../generated/operations/run_agent_task.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { inTurn } from "../turns.js";
import { agentTasks } from "./task-list.js";

/** Runs `save` only if no task has the name, and keeps other calls from taking it meanwhile. */
export function withFreeName<Result>(
  name: string,
  context: Context,
  save: () => Promise<Result>,
): Promise<Result> {
  return inTurn(`name of task ${name}`, context, async () => {
    const [id] = await idsOfTasksNamed(name, context);
    if (!id) return save();
    throw new Failure(`There is already a task named "${name}" (id ${id}). Nothing was sent.`, {
      next: "Choose another name, or change that task with update_agent_task.",
    });
  });
}

export const refuseAmbiguousName = hook(runAgentTask, async (input, next, context) => {
  const ids = await idsOfTasksNamed(input.name, context);
  if (ids.length < 2) return next(input);
  throw new Failure(`${ids.length} tasks are named "${input.name}": ${ids.join(", ")}. Nothing was run.`, {
    next: "get_agent_task shows each. Run one by its id with run_agent_job, or rename it with update_agent_task.",
  });
});

async function idsOfTasksNamed(name: string, context: Context): Promise<string[]> {
  const tasks = await agentTasks(context);
  return tasks.filter((task) => task.name === name).flatMap(({ id }) => id ?? []);
}
