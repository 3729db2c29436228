// A LocalAI backend without weights. LocalAI starts one process for each loaded model, with `--addr host:port`.
import { parseArgs } from "node:util";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import { definition, handlers } from "./service.js";

const { addr = "" } = parseArgs({ options: { addr: { type: "string" } } }).values;

const server = new Server({ "grpc.max_receive_message_length": -1 });
server.addService(definition, handlers);
// A cluster's worker asks for 0.0.0.0. This backend writes to any path it is given, so it stays on loopback.
server.bindAsync(`127.0.0.1:${addr.split(":").at(-1)}`, ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  console.log(`Listening on 127.0.0.1:${port}`);
});

// A LocalAI that crashes or is killed cannot stop its backends, so each one watches for its parent to go.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.exit(), 100);
