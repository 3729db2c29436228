import type { Hook } from "../../runtime/core/feature.js";
import { keepUnfinishedJob } from "./delete-job.js";
import { explainStuckJob, refuseJobsThatNeverRun } from "./job-runner.js";
import { checkNewTask } from "./task-checks.js";
import { refuseAmbiguousName } from "./task-names.js";

export const agentHooks: Hook[] = [
  checkNewTask,
  ...refuseJobsThatNeverRun,
  refuseAmbiguousName,
  explainStuckJob,
  keepUnfinishedJob,
];
