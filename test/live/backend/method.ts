import { writeFileSync } from "node:fs";
import { bool, type Fields, type Message, string } from "./fields.js";

/** A gRPC method: the fields that we read, the fields that we send, and the code between them. */
export interface Method {
  kind: "unary" | "streaming" | "duplex";
  request: Fields;
  response: Fields;
  handle: (input: never) => unknown;
}

export function unary<In extends Fields, Out extends Fields>(
  request: In,
  response: Out,
  handle: (request: Message<In>) => Message<Out> | Promise<Message<Out>>,
): Method {
  return { kind: "unary", request, response, handle };
}

export function streaming<In extends Fields, Out extends Fields>(
  request: In,
  response: Out,
  handle: (request: Message<In>) => AsyncIterable<Partial<Message<Out>>>,
): Method {
  return { kind: "streaming", request, response, handle };
}

export function duplex<In extends Fields, Out extends Fields>(
  request: In,
  response: Out,
  handle: (requests: AsyncIterable<Partial<Message<In>>>) => AsyncIterable<Message<Out>>,
): Method {
  return { kind: "duplex", request, response, handle };
}

/** A method that only reports that it worked. */
export function action<In extends Fields>(request: In, act: (request: Message<In>) => unknown): Method {
  return unary(request, { success: bool(2) }, async (message) => {
    await act(message);
    return { success: true };
  });
}

/** A method that writes a file. LocalAI gives the file's path in the field numbered `targetField`. */
export function fileMaker<In extends Fields>(
  targetField: number,
  request: In,
  make: (request: Message<In>) => Uint8Array | Promise<Uint8Array>,
): Method {
  return action<Fields>({ ...request, target: string(targetField) }, async ({ target, ...inputs }) => {
    writeFileSync(target as string, await make(inputs as Message<In>));
  });
}
