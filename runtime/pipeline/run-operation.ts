import { keepingStored } from "../../features/agents/tasks.js";
import { SHAPES } from "../../features/monitoring/metrics.js";
import { adapt } from "../../features/pictures/generation.js";
import { withFiles } from "../call/with-files.js";
import { isObject, type JsonObject, slotsAt, valuesAt } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { Failure, failed, type Outcome } from "../core/outcome.js";
import { type Call, changesNothing } from "../core/tool.js";
import type { Answer } from "../localai/client.js";
import { buildRequest } from "../localai/request.js";
import { openSideDoor } from "../policy/policy.js";
import { readAnswer } from "./answer.js";
import { checkChoices, explainEmptyList, explainFailure, refuseTaken } from "./choices.js";
import { send } from "./door.js";
import { followJob } from "./jobs.js";
import { pageList } from "./lists.js";

/** Takes valid, permitted arguments to LocalAI and shapes its answer, as the operation's facts direct. */
export async function runOperation(operation: Operation, given: JsonObject, call: Call): Promise<Outcome> {
  const input = await withFiles(operation, await complete(operation, adapt(operation, given), call), call);
  // Unless read-only mode has seen to it, such an operation may run tools or an agent unasked.
  const mayAct = operation.whenReadOnly ? !call.settings.readOnly : openSideDoor(operation, given);
  const repeatable = changesNothing(operation) && !mayAct;
  const run = (route: Operation, fields: JsonObject): Promise<Outcome> =>
    send({ ...buildRequest(route, fields), repeatable }, call)
      .then((answer) => shape(operation, answer, input, call))
      .catch(failed);

  let outcome: Outcome;
  if (operation.socket)
    outcome = await (await import("../../features/speech/audio-socket.js")).converse(operation, input, call);
  else if (operation.repaintWith)
    outcome = await (await import("../../features/pictures/inpainting.js")).inpaint(
      operation,
      input,
      run,
      call,
    );
  else if (operation.keepsFrom)
    outcome = await keepingStored(operation, input, call, (whole) => run(operation, whole));
  else outcome = await run(operation, input);
  if (outcome.ok === false) return explainFailure(operation, given, outcome, call);
  if (outcome.total === 0) outcome = await explainEmptyList(operation, given, outcome, call);
  return operation.note ? { ...outcome, note: `${operation.note} ${outcome.note ?? ""}`.trim() } : outcome;
}

/** Checks the arguments against what LocalAI holds, and adds what must be sent with them. */
async function complete(operation: Operation, input: JsonObject, call: Call): Promise<JsonObject> {
  const { needsOneOf, unused, whenReadOnly, list, wrapper = "request" } = operation;
  const body = isObject(input[wrapper]) ? input[wrapper] : {};
  if (needsOneOf?.every((field) => valuesAt(body, field).length === 0)) {
    throw new Failure(`${operation.name} needs one of: ${needsOneOf.join(", ")}. Nothing was sent.`);
  }
  await checkChoices(operation, input, call);
  if (unused) await refuseTaken(unused, input, "and this would overwrite it", call);

  if (operation.configFields)
    return (await import("../../features/models/config-patch.js")).checkConfigPatch(operation, input, call);
  if (whenReadOnly && call.settings.readOnly) {
    await refuseTaken(whenReadOnly.unused, input, "which a read-only server does not run", call);
    // Another user's agent is in no list that we can read, so the model must be one that is installed.
    await checkChoices(operation, input, call, "after");
    const [field = ""] = Object.keys(whenReadOnly.fill);
    if (valuesAt(body, field).length === 0) return { ...input, [wrapper]: { ...body, ...whenReadOnly.fill } };
  }
  return list?.pagedUpstream ? { limit: list.pageSize, ...input } : input;
}

async function shape(operation: Operation, answer: Answer, input: JsonObject, call: Call): Promise<Outcome> {
  const { makes, job, list, name } = operation;
  const read = await readAnswer(answer, operation, call);
  if (!read.ok) return read;
  if (makes) return (await import("./media.js")).collectMedia(read, answer, name, call);

  const followed = job ? await followJob(job, read, input, call) : read;
  for (const path of input.full ? [] : (operation.omit ?? [])) {
    for (const { holder, key } of slotsAt(followed.data, path)) delete holder[key];
  }
  const outcome = operation.shape ? SHAPES[operation.shape](followed) : followed;
  if (!list) return outcome;
  const { data, ...rest } = outcome;
  const total = list.pagedUpstream && answer.headers["x-total-count"];
  return { ...rest, ...pageList(data, list, input, total ? Number(total) : undefined) };
}
