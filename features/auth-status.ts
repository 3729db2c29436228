import { getFeatures } from "../generated/operations/get_features.js";
import type { Context } from "../runtime/core/feature.js";
import { nullIfNotFound } from "../runtime/core/outcome.js";
import { step } from "./step.js";

interface AuthStatus {
  /** Who LocalAI takes our key for. */
  user?: object | null;
  staticApiKeyRequired?: boolean;
}

const getAuthStatus = step<Record<string, never>, AuthStatus, "read">(getFeatures, {
  effect: "read",
  path: "/api/auth/status",
});

export function authStatus(context: Context): Promise<AuthStatus | null> {
  return context.lookUp(getAuthStatus, {}).catch(nullIfNotFound);
}
