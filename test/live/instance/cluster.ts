import { randomInt, randomUUID } from "node:crypto";
import { chmodSync, chownSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import getPort from "get-port";
import { freePort } from "../../../bench/process.js";
import { findProgram, type Programs } from "./programs.js";

const NOBODY = 65_534;
/** A worker gives each loaded model the next port of its range, without checking that the port is free. */
const WORKER_PORTS = 64;

/** Starts PostgreSQL and NATS, and gives the settings with which LocalAI's processes form a cluster. */
export async function startClusterServices(programs: Programs, root: string) {
  const { LOCALAI_LIVE_POSTGRES, LOCALAI_LIVE_NATS } = process.env;
  const postgres = findProgram(
    LOCALAI_LIVE_POSTGRES || "postgres",
    "A cluster needs PostgreSQL: set LOCALAI_LIVE_POSTGRES to the path of its postgres program.",
  );
  const nats = findProgram(
    LOCALAI_LIVE_NATS || "nats-server",
    "A cluster needs NATS: set LOCALAI_LIVE_NATS to the path of nats-server.",
  );
  return {
    LOCALAI_AUTH_DATABASE_URL: await startPostgres(programs, postgres, root),
    LOCALAI_NATS_URL: await startNats(programs, nats),
    LOCALAI_DISTRIBUTED: "true",
    // A cluster must have user accounts on. The API key then acts as an administrator.
    LOCALAI_AUTH: "true",
    LOCALAI_AUTO_APPROVE_NODES: "true",
    LOCALAI_REGISTRATION_TOKEN: randomUUID(),
  };
}

/** Settings that put a worker, and the backends that it starts, on free loopback ports. */
export async function workerAddresses() {
  const first = await freePortRange(WORKER_PORTS);
  const fileTransfer = `127.0.0.1:${await freePort()}`;
  return {
    LOCALAI_ADDR: `127.0.0.1:${first}`,
    LOCALAI_GRPC_MAX_PORT: String(first + WORKER_PORTS - 1),
    LOCALAI_HTTP_ADDR: fileTransfer,
    LOCALAI_ADVERTISE_HTTP_ADDR: fileTransfer,
  };
}

async function startPostgres(programs: Programs, command: string, root: string): Promise<string> {
  const cwd = join(root, "postgres");
  mkdirSync(cwd);
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) {
    chmodSync(root, 0o711);
    chownSync(cwd, user.uid, user.gid);
  }
  // Without a locale, PostgreSQL does not start on macOS.
  const launch = { cwd, env: { PGDATA: cwd, LC_ALL: "C" }, ...user };
  await programs.run("initdb", {
    ...launch,
    command: join(dirname(realpathSync(command)), "initdb"),
    args: ["--username=localai", "--auth=trust", "--encoding=UTF8", "--no-sync"],
  });
  const port = await freePort();
  const args = [
    "--listen_addresses=127.0.0.1",
    `--port=${port}`,
    "--unix_socket_directories=",
    "--fsync=off",
  ];
  await programs.start("PostgreSQL", { ...launch, command, args }, (log) =>
    log.includes("ready to accept connections"),
  );
  return `postgres://localai@127.0.0.1:${port}/postgres?sslmode=disable`;
}

async function startNats(programs: Programs, command: string): Promise<string> {
  const port = await freePort();
  await programs.start("NATS", { command, args: ["--addr=127.0.0.1", `--port=${port}`] }, (log) =>
    log.includes("Server is ready"),
  );
  return `nats://127.0.0.1:${port}`;
}

/** Looks below 32768, since above it the system hands out ports to outgoing connections. */
async function freePortRange(count: number): Promise<number> {
  for (;;) {
    const first = randomInt(20_000, 32_000);
    const ports = Array.from({ length: count }, (_, at) => first + at);
    const given = await Promise.all(ports.map((port) => getPort({ port, host: "127.0.0.1" })));
    if (given.every((port, at) => port === ports[at])) return first;
  }
}
