import { installBackend, type Request } from "../../generated/operations/install_backend.js";
import { upgradeBackend } from "../../generated/operations/upgrade_backend.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import { step } from "../step.js";
import { findBackend, installedBackends, workersWith } from "./installed.js";
import { describeReplacement, planReplacement, type Replacement, reportReplacement } from "./replacement.js";

const installBuild = step<Request, unknown, "change">(installBackend, {
  effect: "change",
  job: installBackend.job,
});

/** Upgrades by installing the build again, since LocalAI's upgrade route deletes the backend when it fails. */
export const upgradeWithoutLoss: Hook = hook(
  upgradeBackend,
  async (input, next, context) => {
    const { name, ...options } = input;
    const replacement = await planUpgrade(name, context);
    if (!replacement) return next(input);
    const outcome = await context.run(installBuild, { ...options, request: replacement.request });
    return reportReplacement(outcome, replacement);
  },
  async ({ name }, context) => {
    const replacement = await planUpgrade(name, context);
    return replacement
      ? describeReplacement(replacement)
      : `replace ${name} with a newer program that LocalAI will run`;
  },
);

/** Undefined where LocalAI's own route is safe: it deletes neither a worker's copy nor a system backend. */
async function planUpgrade(name: string, context: Context): Promise<Replacement | undefined> {
  const installed = await installedBackends(context);
  if (workersWith(name, installed).length > 0 || findBackend(name, installed)?.isSystem) return undefined;
  return planReplacement({ name }, installed, context);
}
