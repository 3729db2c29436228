import { listAgentTasks } from "../../generated/operations/list_agent_tasks.js";
import type { SchemaTask } from "../../generated/types.js";
import type { Context } from "../../runtime/core/feature.js";
import { nullIfNotFound } from "../../runtime/core/outcome.js";

/** The key's own agent tasks. There are none where LocalAI has them switched off. */
export async function agentTasks(context: Context): Promise<SchemaTask[]> {
  const answer = await context.lookUp(listAgentTasks, {}).catch(nullIfNotFound);
  // The answer has another shape only when other users' tasks are asked for.
  return Array.isArray(answer) ? answer : [];
}
