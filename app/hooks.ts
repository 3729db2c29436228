// Every hook. A new one takes effect once it is named here.

import { keepUnfinishedJob } from "../features/agents/delete-job.js";
import { explainStuckJob, refuseJobsThatNeverRun } from "../features/agents/job-runner.js";
import { checkNewTask } from "../features/agents/task-checks.js";
import { refuseAmbiguousName } from "../features/agents/task-names.js";
import { checkSchedules, keepStoredFields } from "../features/agents/tasks.js";
import { deleteWholeBackend } from "../features/backends/delete.js";
import { installBackendWithoutLoss } from "../features/backends/install.js";
import { upgradeWithoutLoss } from "../features/backends/upgrade.js";
import { keepApiKeys } from "../features/branding/api-keys.js";
import { savePreviousPicture } from "../features/branding/previous-picture.js";
import { requireBudgetUnit } from "../features/cluster/vram-budget.js";
import { createWithoutOverwriting, editLosslessly } from "../features/configs/edit.js";
import { setFlagsLosslessly } from "../features/configs/flags.js";
import { dropEmptyFields } from "../features/empty-fields.js";
import { deleteOnlyThatModel } from "../features/models/delete.js";
import { importTheRightWeights } from "../features/models/import.js";
import { installWithoutLoss } from "../features/models/install.js";
import { preloadTheRealModel, reportSkippedFiles } from "../features/models/loading.js";
import { settleModelAndSeed } from "../features/models/settle.js";
import { stopOnlyRunningDownloads } from "../features/models/stop-download.js";
import { stripLogColours, tailLogOverSocket } from "../features/monitoring/logs.js";
import { splitMetrics } from "../features/monitoring/metrics.js";
import { searchSwagger } from "../features/monitoring/swagger.js";
import { dropMediaFromTraces } from "../features/monitoring/traces.js";
import { PICTURE_HOOKS } from "../features/pictures/hooks.js";
import { askBeforeReplacingPerson } from "../features/recognition/enrolment.js";
import { askBeforeEmptyingStore } from "../features/retrieval/unload-store.js";
import { indexAndReplaceEntry } from "../features/retrieval/upload.js";
import { countDeletedVectors, countReplacedVectors } from "../features/retrieval/vector-counts.js";
import { nameRoutersAlsoCleared } from "../features/routing/shared-examples.js";
import { chooseCloningModel } from "../features/speech/cloning.js";
import { SPEECH_HOOKS } from "../features/speech/hooks.js";
import { noteCutOffReplies } from "../features/text/cut-off.js";
import { resolveMessageParts } from "../features/text/message-parts.js";
import { keepResponsesReadOnly } from "../features/text/read-only-responses.js";
import { chooseModelWithSenses } from "../features/text/senses.js";
import { askForEachAnswer } from "../features/text/several-answers.js";
import { honourTextArguments } from "../features/text/text-arguments.js";
import type { Hook } from "../runtime/core/feature.js";

/** Of several hooks on one operation, the first is the outermost. */
export const HOOKS: Hook[] = [
  ...chooseCloningModel,
  ...chooseModelWithSenses,
  // Before all others, so that they see the model and the seed.
  ...settleModelAndSeed,
  keepResponsesReadOnly,
  ...resolveMessageParts,
  ...PICTURE_HOOKS,
  ...SPEECH_HOOKS,
  createWithoutOverwriting,
  editLosslessly,
  ...setFlagsLosslessly,
  installWithoutLoss,
  importTheRightWeights,
  deleteOnlyThatModel,
  preloadTheRealModel,
  reportSkippedFiles,
  ...stopOnlyRunningDownloads,
  ...checkSchedules,
  keepStoredFields,
  splitMetrics,
  stripLogColours,
  tailLogOverSocket,
  ...dropMediaFromTraces,
  searchSwagger,
  ...dropEmptyFields,
  ...honourTextArguments,
  ...askForEachAnswer,
  // After askForEachAnswer, so that each answer is judged by its own token count.
  ...noteCutOffReplies,
  installBackendWithoutLoss,
  upgradeWithoutLoss,
  deleteWholeBackend,
  ...keepApiKeys,
  savePreviousPicture,
  requireBudgetUnit,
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
