import { pipeline } from "node:stream/promises";
import type {
  MethodDefinition,
  ServerDuplexStream,
  ServerUnaryCall,
  ServerWritableStream,
  sendUnaryData,
  UntypedHandleCall,
} from "@grpc/grpc-js";
import { codec } from "./fields.js";
import type { Method } from "./method.js";
import { audio } from "./methods/audio.js";
import { lifecycle } from "./methods/lifecycle.js";
import { pictures } from "./methods/pictures.js";
import { recognition } from "./methods/recognition.js";
import { retrieval } from "./methods/retrieval.js";
import { text } from "./methods/text.js";

const methods = Object.entries({
  ...lifecycle,
  ...text,
  ...retrieval,
  ...pictures,
  ...audio,
  ...recognition,
});

/** The part of LocalAI's backend service that we serve. gRPC answers any other method with UNIMPLEMENTED. */
export const definition = Object.fromEntries(methods.map(([name, method]) => [name, define(name, method)]));
export const handlers = Object.fromEntries(methods.map(([name, method]) => [name, handlerFor(method)]));

function define(name: string, method: Method): MethodDefinition<object, object> {
  const [request, response] = [codec(method.request), codec(method.response)];
  return {
    path: `/backend.Backend/${name}`,
    requestStream: method.kind === "duplex",
    responseStream: method.kind !== "unary",
    requestSerialize: request.encode,
    requestDeserialize: request.decode,
    responseSerialize: response.encode,
    responseDeserialize: response.decode,
  };
}

function handlerFor({ kind, handle }: Method): UntypedHandleCall {
  if (kind === "unary") {
    return async (call: ServerUnaryCall<object, unknown>, respond: sendUnaryData<unknown>) => {
      try {
        respond(null, await handle(call.request as never));
      } catch (error) {
        respond(error as Error);
      }
    };
  }
  return (call: ServerWritableStream<object, unknown> | ServerDuplexStream<object, unknown>) => {
    // Reaching the end of the requests must not close the stream while responses are still on their way.
    const input = "request" in call ? call.request : call.iterator({ destroyOnReturn: false });
    pipeline(handle(input as never) as AsyncIterable<unknown>, call, { end: false }).then(
      () => call.end(),
      (error) => call.emit("error", error),
    );
  };
}
