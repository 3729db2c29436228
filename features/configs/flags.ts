import { setModelEnabledState } from "../../generated/operations/set_model_enabled_state.js";
import { setModelPinState } from "../../generated/operations/set_model_pin_state.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { announcePins, changeModel, NO_WEB_UI, readConfig, yamlText } from "./files.js";
import { replaceConfig, saved } from "./replace.js";

/** LocalAI's own routes for these rewrite the whole file, which drops its comments and can break it. */
export const setFlagsLosslessly: Hook[] = [
  hook(setModelPinState, (input, next, context) =>
    setFlag(input, "pinned", input.action === "pin", () => next(input), context),
  ),
  hook(setModelEnabledState, (input, next, context) =>
    setFlag(input, "disabled", input.action === "disable", () => next(input), context),
  ),
];

function setFlag(
  input: JsonObject & { name: string },
  flag: string,
  isOn: boolean,
  askLocalAI: () => Promise<Outcome>,
  context: Context,
): Promise<Outcome> {
  const { name } = input;
  return changeModel(name, context, async () => {
    const before = await readConfig(name, context);
    if (before === undefined) {
      context.requireConsent(
        `let LocalAI rewrite that model's config, which drops its comments and can damage its text. ${NO_WEB_UI}`,
        input,
      );
      return askLocalAI();
    }
    const { edited, looksMachineWritten } = await yamlText();
    const changes = { [flag]: isOn || null };
    const after = edited(before, changes);

    // Only LocalAI's own route can pin without unloading, so it gets the files that it cannot harm.
    if (looksMachineWritten(before)) {
      const outcome = await askLocalAI();
      const withoutFlag = (text = ""): string => text.replace(`${flag}: true\n`, "");
      if (withoutFlag(await readConfig(name, context.uninterrupted())) === withoutFlag(before))
        return outcome;
      // It changed more than the flag after all, so our own text goes over its.
    } else if (after === before) {
      // The file may have been changed by hand. This makes LocalAI read it, and unloads nothing.
      await announcePins(context);
      return saved(name);
    }
    return replaceConfig({ name, before, after, changes }, context);
  });
}
