import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../../../bench/process.js";
import { installBackend, installProgram } from "../backend/install.js";
import { startClusterServices, workerAddresses } from "./cluster.js";
import { type FileServer, startFileServer } from "./file-server.js";
import { publishGalleries } from "./galleries.js";
import { type Home, makeHome } from "./home.js";
import { EMBEDDING_MODEL, MODEL_NAMES, writeModels } from "./models.js";
import { findProgram, Programs } from "./programs.js";

export const MODES = ["open", "key", "cluster"] as const;
export type Mode = (typeof MODES)[number];

export interface Instance {
  url: string;
  /** Empty in the `open` mode. */
  apiKey: string;
  folders: Home["folders"];
  /** The models, backends and addresses that steps cannot find by capability. */
  names: Record<string, string>;
  /** Throws if one of the instance's programs has ended, with the end of its log. */
  assertRunning(): void;
  /** Stops the server and starts it again, at the same address and with the same folders. */
  restart(): Promise<void>;
  /** Stops every program and removes every folder. */
  stop(): Promise<void>;
}

interface Options {
  binary: string;
  mode?: Mode;
  /** Abandons the start, and removes what has been made so far. */
  signal?: AbortSignal;
}

/** LocalAI always reads this file, whatever its environment and its home folder. */
export const SYSTEM_SETTINGS = "/etc/localai.env";

/** Starts a LocalAI on loopback, in temporary folders, with the test backend and local galleries. */
export async function startInstance({ binary, mode = "open", signal }: Options): Promise<Instance> {
  const command = findProgram(binary, "Give the path of a LocalAI binary.");
  if (existsSync(SYSTEM_SETTINGS)) {
    throw new Error(
      `LocalAI would read ${SYSTEM_SETTINGS}, which could point it at real data. Move it aside.`,
    );
  }
  const files = await startFileServer();
  const root = realpathSync(mkdtempSync(join(tmpdir(), "localai-instance-")));
  const programs = new Programs(root, signal);

  // Also runs if this process crashes, or exits without having called `stop`.
  const discard = () => {
    programs.kill();
    files.close();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    process.off("exit", discard);
  };
  process.on("exit", discard);
  const stop = () => programs.stop().finally(discard);

  try {
    const started = await launch({ command, mode, root, files, programs });
    return { ...started, assertRunning: () => programs.assertRunning(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

interface Parts {
  command: string;
  mode: Mode;
  root: string;
  files: FileServer;
  programs: Programs;
}

async function launch({ command, mode, root, files, programs }: Parts) {
  const launcher = await installBackend(join(root, "test-backend"));
  const weather = await installProgram(new URL("weather-server.ts", import.meta.url), join(root, "weather"));
  const galleries = publishGalleries(files, join(root, "backend-gallery"), launcher);
  const cluster = mode === "cluster" ? await startClusterServices(programs, root) : undefined;
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  const apiKey = mode === "open" ? "" : randomUUID();

  const localai = ({ folders, env }: Home, subcommand: string, settings: Record<string, string>) => ({
    command,
    args: [subcommand],
    cwd: folders.root,
    // Go sends no loopback request through a proxy, so the file server gets only those that would leave.
    env: { HTTP_PROXY: files.url, HTTPS_PROXY: files.url, ...env, ...galleries.env, ...cluster, ...settings },
  });
  /** The body of a successful answer, and nothing while LocalAI is still starting. */
  const get = (path: string) =>
    fetch(url + path, { headers: { authorization: `Bearer ${apiKey}` }, signal: AbortSignal.timeout(2000) })
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
  const answers = async (path: string) => (await get(path)) !== undefined;

  const home = makeHome(join(root, "server"), launcher);
  writeModels(home.folders.models, weather);
  const server = localai(home, "run", {
    LOCALAI_ADDRESS: address,
    LOCALAI_ENABLE_TRACING: "true",
    LOCALAI_AGENT_POOL_EMBEDDING_MODEL: EMBEDDING_MODEL,
    LOCALAI_AGENT_HUB_URL: files.url,
    ...(apiKey && { LOCALAI_API_KEY: apiKey }),
  });
  await programs.start("LocalAI", server, () => answers("/readyz"));

  for (const name of cluster ? ["worker", "agent-worker"] : []) {
    const worker = localai(makeHome(join(root, name), launcher), name, {
      LOCALAI_REGISTER_TO: url,
      LOCALAI_NODE_NAME: name,
      ...(name === "worker" && (await workerAddresses())),
    });
    await programs.start(name, worker, async () => {
      const nodes: { name: string; status: string }[] = JSON.parse((await get("/api/nodes")) ?? "[]");
      return nodes.some((node) => node.name === name && node.status === "healthy");
    });
  }
  // The agent routes answer 503 at first, and on a cluster until a worker has joined.
  await programs.waitUntil("LocalAI", () => answers("/api/agents"));
  const restart = async () => {
    await programs.stopOne("LocalAI");
    await programs.start("LocalAI", server, () => answers("/api/agents"));
  };
  return { url, apiKey, restart, folders: home.folders, names: { ...MODEL_NAMES, ...galleries.names } };
}
