import type { Hook } from "../../runtime/core/feature.js";
import { askBeforeReplacingPerson } from "../recognition/enrolment.js";
import { askBeforeEmptyingStore } from "../retrieval/unload-store.js";
import { indexAndReplaceEntry } from "../retrieval/upload.js";
import { countDeletedVectors, countReplacedVectors } from "../retrieval/vector-counts.js";
import { nameRoutersAlsoCleared } from "../routing/shared-examples.js";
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
  askBeforeEmptyingStore,
  countReplacedVectors,
  countDeletedVectors,
  indexAndReplaceEntry,
  ...askBeforeReplacingPerson,
  nameRoutersAlsoCleared,
];
