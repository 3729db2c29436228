import type { JsonObject } from "../json.js";
import { readAnswer } from "../localai/answer.js";
import { send } from "../localai/client.js";
import { buildRequest } from "../localai/request.js";
import type { Operation } from "../operation.js";
import { type Call, changesNothing } from "../tool.js";

/** LocalAI's answer as it came. For look-ups that serve another call, and never shown as it is. */
export async function fetchData(operation: Operation, input: JsonObject, call: Call): Promise<unknown> {
  const answer = await send(
    { ...buildRequest(operation, input), repeatable: changesNothing(operation) },
    call,
  );
  return (await readAnswer(answer, operation, call)).data;
}
