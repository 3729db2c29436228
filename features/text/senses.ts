// A chat model that cannot see is sent a picture's place in the prompt and nothing more. Some backends then
// let it describe the picture all the same.

import { chat } from "../../generated/operations/chat.js";
import { createMessage } from "../../generated/operations/create_message.js";
import { createResponse } from "../../generated/operations/create_response.js";
import { listModelCapabilities } from "../../generated/operations/list_model_capabilities.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import { type JsonObject, valuesAt, withValueAt } from "../../runtime/core/json.js";
import type { Operation } from "../../runtime/core/operation.js";
import { Failure, withNotes } from "../../runtime/core/outcome.js";
import { chooseModel, defaultModel } from "../models/choose.js";
import { remembered } from "../models/installed.js";
import { listed } from "../words.js";
import { mediaKindOf } from "./attached-files.js";

const MEDIA_PART = /^(?:input_)?(image|audio|video)/;

/** These must run before the model is settled, since afterwards every call names one. */
export const chooseModelWithSenses: Hook[] = [chat, createMessage, createResponse].map(
  (operation: Operation) =>
    hook(operation, async (given, next, context) => {
      const { input, kinds } = await mediaIn(given, context);
      if (kinds.length === 0) return next(input);
      const unable = await modelsLacking(kinds, context);
      const [named] = valuesAt(input, "request.model").map(String);
      const senses = `${kinds.join(" and ")} input`;
      // LocalAI's list is a guess from each config, so a model that the caller insists on is still asked.
      if (named) {
        const doubt = `LocalAI does not list ${named} as taking ${senses}, so it may have answered without it.`;
        return withNotes(await next(input), unable.includes(named) && doubt);
      }
      const preferred = defaultModel("chat", context);
      if (preferred && !unable.includes(preferred)) return next(input);
      const model = await chooseModel({ job: "chat", except: unable }, context).catch((error: unknown) => {
        throw unable.length > 0 ? noneHas(senses, unable) : error;
      });
      return next(withValueAt(input, "request.model", model));
    }),
);

/** The kinds of media in a conversation. Its attachments are now in hand, so a URL is not fetched again. */
async function mediaIn(given: JsonObject, context: Context): Promise<{ input: JsonObject; kinds: string[] }> {
  const types = ["messages", "input"].flatMap((field) => valuesAt(given, `request.${field}.content.type`));
  const references = valuesAt(given, "attachments").map(String);
  const files = await Promise.all(references.map((one) => context.readFile("attachments", one, "any")));
  const kinds = [...types.map((type) => MEDIA_PART.exec(String(type))?.[1]), ...files.map(mediaKindOf)];
  return {
    input: files.length > 0 ? { ...given, attachments: files.map(context.referTo) } : given,
    kinds: [...new Set(kinds.flatMap((kind) => kind ?? []))],
  };
}

/** The chat models of which LocalAI says what they take, and that lack one of these kinds. */
async function modelsLacking(kinds: string[], context: Context): Promise<string[]> {
  const models = await remembered("abilities", context, () =>
    context.lookUp(listModelCapabilities, {}).catch(() => null),
  );
  return (models?.data ?? []).flatMap(({ id = "", capabilities, input_modalities: takes }) =>
    capabilities?.includes("chat") && takes && !kinds.every((kind) => takes.includes(kind)) ? id : [],
  );
}

function noneHas(senses: string, unable: string[]): Failure {
  return new Failure(`LocalAI lists no enabled chat model that takes ${senses}. Nothing was sent.`, {
    next: `Find one with list_installable_models. For speech use transcribe_audio, and for a frame of a video show_file with at. To try one of these all the same, give it as model: ${listed(unable)}.`,
  });
}
