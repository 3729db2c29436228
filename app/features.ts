// Every hand-written tool and stream format. A new one takes effect once it is named here.

import { restoreModelConfig } from "../features/configs/restore-tool.js";
import { setAlias } from "../features/configs/set-alias.js";
import { askDocument } from "../features/documents/ask-document.js";
import { deleteOutputs, listFiles, listOutputs, regenerate, showFile } from "../features/files/tools.js";
import { cancelResult } from "../features/gateway/cancel-result.js";
import { getResult } from "../features/gateway/get-result.js";
import {
  executeAdditionalTool,
  listAdditionalTools,
  searchAdditionalTools,
} from "../features/gateway/hidden-tools.js";
import { rawRequest } from "../features/gateway/raw-request.js";
import { listDownloads } from "../features/models/list-downloads.js";
import { probeSafeEndpoints } from "../features/monitoring/probe.js";
import { schemaAudit } from "../features/monitoring/schema-audit.js";
import { serverHealth } from "../features/monitoring/server-health.js";
import { getRecipe } from "../features/recipes/get-recipe.js";
import { chatReducer, completionReducer } from "../features/streams/choices.js";
import { messagesReducer } from "../features/streams/messages.js";
import { responsesReducer } from "../features/streams/responses.js";
import { transcriptionReducer } from "../features/streams/transcription.js";
import type { Helper } from "../runtime/core/feature.js";
import type { Parts } from "../runtime/pipeline/services.js";

export const HELPERS: Helper[] = [
  listAdditionalTools,
  searchAdditionalTools,
  executeAdditionalTool,
  serverHealth,
  schemaAudit,
  rawRequest,
  probeSafeEndpoints,
  getResult,
  cancelResult,
  getRecipe,
  setAlias,
  restoreModelConfig,
  listDownloads,
  askDocument,
  listFiles,
  showFile,
  listOutputs,
  regenerate,
  deleteOutputs,
];

export const REDUCERS: Parts["reducers"] = {
  chat: chatReducer,
  completion: completionReducer,
  messages: messagesReducer,
  responses: responsesReducer,
  transcription: transcriptionReducer,
};
