import type { Helper } from "../tool.js";
import { executeAdditionalTool, listAdditionalTools, searchAdditionalTools } from "./gateway.js";
import { getRecipe } from "./get-recipe.js";
import { getResult } from "./get-result.js";
import { listDownloads } from "./list-downloads.js";
import { probeSafeEndpoints } from "./probe.js";
import { rawRequest } from "./raw-request.js";
import { schemaAudit } from "./schema-audit.js";
import { serverHealth } from "./server-health.js";
import { setAlias } from "./set-alias.js";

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
