import type { Hook } from "../../runtime/core/feature.js";
import { keepApiKeys } from "../branding/api-keys.js";
import { savePreviousPicture } from "../branding/previous-picture.js";
import { requireBudgetUnit } from "../cluster/vram-budget.js";
import { deleteWholeBackend } from "./delete.js";
import { installWithoutLoss } from "./install.js";
import { upgradeWithoutLoss } from "./upgrade.js";

export const backendHooks: Hook[] = [
  installWithoutLoss,
  upgradeWithoutLoss,
  deleteWholeBackend,
  ...keepApiKeys,
  savePreviousPicture,
  requireBudgetUnit,
];
