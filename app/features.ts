import { getResult } from "../features/gateway/get-result.js";
import {
  executeAdditionalTool,
  listAdditionalTools,
  searchAdditionalTools,
} from "../features/gateway/hidden-tools.js";
import { rawRequest } from "../features/gateway/raw-request.js";
import { listDownloads } from "../features/models/list-downloads.js";
import { setAlias } from "../features/models/set-alias.js";
import { probeSafeEndpoints } from "../features/monitoring/probe.js";
import { schemaAudit } from "../features/monitoring/schema-audit.js";
import { serverHealth } from "../features/monitoring/server-health.js";
import { getRecipe } from "../features/recipes/get-recipe.js";
import type { Helper } from "../runtime/core/tool.js";

export const helpers: Helper[] = [
  listAdditionalTools,
  searchAdditionalTools,
  executeAdditionalTool,
  serverHealth,
  schemaAudit,
  rawRequest,
  probeSafeEndpoints,
  getResult,
  getRecipe,
  setAlias,
  listDownloads,
];
