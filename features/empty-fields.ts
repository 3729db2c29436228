import { cancelResponse } from "../generated/operations/cancel_response.js";
import { createResponse } from "../generated/operations/create_response.js";
import { getMiddlewareStatus } from "../generated/operations/get_middleware_status.js";
import { getModelConfig } from "../generated/operations/get_model_config.js";
import { searchCollection } from "../generated/operations/search_collection.js";
import { type Hook, hook } from "../runtime/core/feature.js";
import { withoutEmpty } from "../runtime/core/json.js";
import type { Operation } from "../runtime/core/operation.js";

/** These answers are mostly fields that are not set, which cost tokens and say nothing. */
const MOSTLY_EMPTY: Operation[] = [
  cancelResponse,
  createResponse,
  getMiddlewareStatus,
  getModelConfig,
  searchCollection,
];

export const dropEmptyFields: Hook[] = MOSTLY_EMPTY.map((operation) =>
  hook(operation, async (input, next) => {
    const outcome = await next(input);
    return outcome.ok ? { ...outcome, data: withoutEmpty(outcome.data) ?? {} } : outcome;
  }),
);
