// Every hand-written tool, hook and stream format. A new one takes effect once it is named here.

import { checkSchedules, keepStoredFields } from "../features/agents/tasks.js";
import { dropEmptyFields } from "../features/empty-fields.js";
import { resultTools } from "../features/gateway/get-result.js";
import {
  executeAdditionalTool,
  listAdditionalTools,
  searchAdditionalTools,
} from "../features/gateway/hidden-tools.js";
import { rawRequest } from "../features/gateway/raw-request.js";
import { checkConfigPatch, checkNewConfig } from "../features/models/config-patch.js";
import { listDownloads } from "../features/models/list-downloads.js";
import { setAlias } from "../features/models/set-alias.js";
import { stripLogColours, tailLogOverSocket } from "../features/monitoring/logs.js";
import { splitMetrics } from "../features/monitoring/metrics.js";
import { probeSafeEndpoints } from "../features/monitoring/probe.js";
import { schemaAudit } from "../features/monitoring/schema-audit.js";
import { serverHealth } from "../features/monitoring/server-health.js";
import { normalizeImageRequest } from "../features/pictures/generation.js";
import { repaintIfUnserved } from "../features/pictures/inpainting.js";
import { getRecipe } from "../features/recipes/get-recipe.js";
import { transformOverSocket } from "../features/speech/audio-stream.js";
import { readSpeechSamples } from "../features/speech/speech-segments.js";
import { chatReducer, completionReducer } from "../features/streams/choices.js";
import { messagesReducer } from "../features/streams/messages.js";
import { responsesReducer } from "../features/streams/responses.js";
import { transcriptionReducer } from "../features/streams/transcription.js";
import { resolveMessageParts } from "../features/text/message-parts.js";
import { keepResponsesReadOnly } from "../features/text/read-only-responses.js";
import { replyHooks } from "../features/text/replies.js";
import type { Helper, Hook } from "../runtime/core/feature.js";
import type { Parts } from "../runtime/pipeline/services.js";

export const HELPERS: Helper[] = [
  listAdditionalTools,
  searchAdditionalTools,
  executeAdditionalTool,
  serverHealth,
  schemaAudit,
  rawRequest,
  probeSafeEndpoints,
  ...resultTools,
  getRecipe,
  setAlias,
  listDownloads,
];

/** Of several hooks on one operation, the first is the outermost. */
export const HOOKS: Hook[] = [
  keepResponsesReadOnly,
  ...resolveMessageParts,
  normalizeImageRequest,
  repaintIfUnserved,
  readSpeechSamples,
  transformOverSocket,
  checkNewConfig,
  checkConfigPatch,
  ...checkSchedules,
  keepStoredFields,
  splitMetrics,
  stripLogColours,
  tailLogOverSocket,
  ...dropEmptyFields,
  ...replyHooks,
];

export const REDUCERS: Parts["reducers"] = {
  chat: chatReducer,
  completion: completionReducer,
  messages: messagesReducer,
  responses: responsesReducer,
  transcription: transcriptionReducer,
};
