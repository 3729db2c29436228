import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { userInfo } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { packagePath } from "../runtime/core/package.js";
import {
  childrenOf,
  clientOf,
  eventually,
  freePort,
  launch,
  portClosed,
  serving,
} from "./support/processes.js";
import { isolated, scratchFolder } from "./support/session.js";
import { SPEECH, slowLocalAi } from "./support/slow-localai.js";

const NGINX = ["nginx", "/usr/sbin/nginx"].find((command) => spawnSync(command, ["-v"]).status === 0);
const NO_NGINX = "nginx is not installed, so the two-replica tests cannot run.";
if (!NGINX) process.stderr.write(`${NO_NGINX}\n`);

beforeEach(({ skip }) => {
  if (!NGINX && process.env.CI) throw new Error(NO_NGINX);
  skip(!NGINX, NO_NGINX);
});

/** Two replicas that share an output folder, behind the shipped configuration with only its ports changed. */
async function cluster(env = {}) {
  const localai = await slowLocalAi();
  const settings = { ...isolated(localai.url), ...env };
  const replicas = await Promise.all([serving(settings), serving(settings)]);
  const hosts = replicas.map(({ url }) => new URL(url).host);
  const front = `127.0.0.1:${await freePort()}`;
  const addresses = { "127.0.0.1:8000": front, "127.0.0.1:8001": hosts[0], "127.0.0.1:8002": hosts[1] };
  const shipped = readFileSync(packagePath("deploy/nginx.conf"), "utf8");

  const folder = scratchFolder();
  const scratchPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; user ${userInfo().username}; pid nginx.pid; events {}
    http {
      log_format upstream $upstream_addr; access_log upstreams.log upstream; ${scratchPaths.join(" ")}
      ${shipped.replace(/127\.0\.0\.1:800\d/g, (address) => addresses[address])}
    }`,
  );
  launch(NGINX as string, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  await eventually(async () => expect((await fetch(`http://${front}/healthz`)).ok).toBe(true));

  const upstreams = () => readFileSync(join(folder, "upstreams.log"), "utf8").trim().split("\n");
  /** Makes a request twice, and checks in nginx's log that each replica answered one. */
  const onBoth = async <Answer>(request: () => Promise<Answer>) => {
    const answers = [await request(), await request()];
    await eventually(() => expect(upstreams().slice(-2).sort()).toEqual(hosts.toSorted()));
    return answers;
  };
  return { localai, replicas, settings, onBoth, url: `http://${front}/mcp` };
}

const getResult = (id: string) =>
  ["execute_additional_tool", { tool_name: "get_result", arguments: { id } }] as const;

test.each(["legacy", "auto"] as const)(
  "either replica serves calls, pending results and resources (%s)",
  async (mode) => {
    const { localai, onBoth, url } = await cluster({ LOCALAI_MCP_WAIT_SECONDS: "2" });
    const { client, call } = await clientOf(url, mode);
    const { pending, result_id: id } = await call(...localai.slowCall);
    expect(pending).toBe(true);
    expect(await onBoth(() => call("list_models"))).toMatchObject([{ ok: true }, { ok: true }]);
    expect(await onBoth(() => call(...getResult(id)))).toMatchObject([{ pending }, { pending }]);

    localai.finish();
    const [{ uri }, other] = await onBoth(() => call(...getResult(id)));
    expect(other).toMatchObject({ ok: true, uri });
    const reads = await onBoth(() => client.readResource({ uri }, { cacheMode: "refresh" }));
    expect(reads.map(({ contents }) => contents[0].blob)).toEqual(Array(2).fill(SPEECH.toString("base64")));
    expect(localai.generations()).toBe(1);
  },
);

test("killed workers are replaced, and their pending call is reported lost and not repeated", {
  timeout: 60_000,
}, async () => {
  const { localai, replicas, onBoth, url } = await cluster({
    MCP_WORKERS: "2",
    LOCALAI_MCP_WAIT_SECONDS: "2",
  });
  const { call } = await clientOf(url);
  const { result_id: id } = await call(...localai.slowCall);
  // Any of the four may hold the call. They go one by one, so that each replica always has a worker.
  await Promise.all(
    replicas.map(async (replica) => {
      for (const pid of childrenOf(replica.pid)) {
        process.kill(pid, "SIGKILL");
        await replica.said(new RegExp(`has replaced worker ${pid}`));
      }
    }),
  );
  expect(await onBoth(() => call("list_models"))).toMatchObject([{ ok: true }, { ok: true }]);
  await eventually(async () => expect((await call(...getResult(id))).error).toContain("died"));
  expect(localai.generations()).toBe(1);
});

test("a replica that gets SIGTERM finishes its call while the other takes the new ones", async () => {
  const { localai, replicas, url } = await cluster();
  const { call } = await clientOf(url);
  // Requests alternate, so each replica holds one of these.
  const answers = Promise.all([call(...localai.slowCall), call(...localai.slowCall)]);
  await localai.reached(2);
  const [leaving] = replicas;
  process.kill(leaving.pid, "SIGTERM");
  await portClosed(leaving.url);
  for (let count = 0; count < 4; count++) expect((await call("list_models")).ok).toBe(true);

  localai.finish();
  expect(await answers).toMatchObject([{ ok: true }, { ok: true }]);
  expect(await leaving.exited).toBe(0);
  expect(localai.generations()).toBe(2);
});

test("a rolling restart fails no call and loses no pending result", async () => {
  const { localai, replicas, settings, url } = await cluster({ LOCALAI_MCP_WAIT_SECONDS: "2" });
  const { call } = await clientOf(url);
  const pending = await Promise.all([call(...localai.slowCall), call(...localai.slowCall)]);
  for (const replica of replicas) {
    process.kill(replica.pid, "SIGTERM");
    await portClosed(replica.url);
    for (let count = 0; count < 2; count++) expect((await call("list_models")).ok).toBe(true);
    await serving({ ...settings, MCP_PORT: new URL(replica.url).port });
  }
  localai.finish();
  expect(await Promise.all(replicas.map(({ exited }) => exited))).toEqual([0, 0]);
  for (const { result_id: id } of pending) expect((await call(...getResult(id))).ok).toBe(true);
});

test("the replicas see the client's Host, and bodies past nginx's default limit", async () => {
  const { localai, url } = await cluster();
  const status = await new Promise((resolve) =>
    get(url, { headers: { host: "other.example" } }, (answer) => resolve(answer.resume().statusCode)),
  );
  expect(status).toBe(403);
  localai.finish();
  const request = { model: "voice", input: "long ".repeat(400_000) };
  expect(await (await clientOf(url)).call("text_to_speech", { request })).toMatchObject({ ok: true });
});
