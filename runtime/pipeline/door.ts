import type { JsonObject } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { type Call, changesNothing } from "../core/tool.js";
import type { Answer, Outgoing } from "../localai/client.js";
import { buildRequest } from "../localai/request.js";
import { readAnswer } from "./answer.js";

export async function send(outgoing: Outgoing, call: Call): Promise<Answer> {
  return (await call.client()).send(outgoing, call.signal);
}

/** LocalAI's answer as it came. For look-ups that serve another call, and never shown as it is. */
export async function fetchData(operation: Operation, input: JsonObject, call: Call): Promise<unknown> {
  const answer = await send(
    { ...buildRequest(operation, input), repeatable: changesNothing(operation) },
    call,
  );
  return (await readAnswer(answer, operation, call)).data;
}
