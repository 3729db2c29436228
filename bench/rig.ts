import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { packagePath } from "../runtime/core/package.js";
import { Driver, type Revision } from "./driver.js";
import { openApiDocument } from "./openapi.js";
import { Child, type Command, freePort, stopAll } from "./process.js";

export const PEER_PACKAGE = "@ivotoby/openapi-mcp-server";
export const OURS = "localai-mcp";
export const PEER = "openapi-mcp-server";
export const FLOOR = "Pass-through";
export const OFFICIAL = "local-ai mcp-server";
export type Contender = typeof OURS | typeof PEER | typeof FLOOR | typeof OFFICIAL;

export const EVERY_OPERATION = { LOCALAI_MCP_EXPOSED_TOOLS: "*" };
export const EVERYDAY = { LOCALAI_MCP_EXPOSED_TOOLS: "everyday" };

const MOST_MINUTES = { standIn: 10, real: 60 };

export interface Setup {
  transport?: "stdio" | "HTTP";
  revision?: Revision;
  env?: Record<string, string>;
  /** Multiplies the size of the stand-in's answers. */
  scale?: number;
}

export interface RigOptions {
  quick?: boolean;
  /** A folder for CPU profiles of our server. */
  profile?: string;
  /** The address of a disposable real LocalAI, for the section `jobs`. */
  localai?: string;
}

/** A scratch folder, the stand-in, and the way to start each contender against it. */
export class Rig {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "localai-mcp-bench-")));
  readonly contenders: Contender[] = [OURS, PEER, FLOOR];
  #port = 0;

  constructor(readonly options: RigOptions) {}

  async prepare(): Promise<void> {
    installPeer();
    if (!spawnSync("local-ai", ["--help"]).error) this.contenders.push(OFFICIAL);
    writeFileSync(this.path("openapi.json"), openApiDocument(packagePath(".")));
    // Bundled, so that the floor pays for no TypeScript loader.
    await build({
      entryPoints: [packagePath("bench/programs/*.ts")],
      outdir: this.folder,
      outExtension: { ".js": ".cjs" },
      bundle: true,
      platform: "node",
    });
    const tools = await this.with(async () => (await this.start(OURS, { env: EVERY_OPERATION })).tools());
    writeFileSync(this.path("tools.json"), JSON.stringify({ tools }));
  }

  /** Runs `work` against a fresh stand-in, and then stops every process. */
  async with<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      this.#port = await freePort();
      await new Child(this.node(this.path("stand-in.cjs"), String(this.#port))).listening(this.#port);
      const minutes = this.options.localai ? MOST_MINUTES.real : MOST_MINUTES.standIn;
      const overdue = sleep(minutes * 60_000, undefined, { ref: false }).then((): never => {
        throw new Error(`Not done after ${minutes} minutes.`);
      });
      return await Promise.race([work(), overdue]);
    } finally {
      await stopAll();
    }
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** A number of repeats, cut down for a quick run. */
  repeats(count: number): number {
    return this.options.quick ? Math.ceil(count / 5) : count;
  }

  node(...args: string[]): Command {
    return { argv: [process.execPath, ...args], cwd: this.folder };
  }

  upstream(scale = 1): string {
    return `http://127.0.0.1:${this.#port}${scale > 1 ? `/x${scale}` : ""}`;
  }

  /** The stand-in's other address, where it behaves as LocalAI does and a chat takes this long. */
  lifelike(chatMs = 0): string {
    return `${this.upstream()}/lifelike/${chatMs}`;
  }

  /** Our command line, with these arguments. */
  ours(args: string[], { env, scale }: Setup = {}): Command {
    const { profile } = this.options;
    const flags = profile ? ["--cpu-prof", `--cpu-prof-dir=${resolve(profile)}`] : [];
    return {
      ...this.node(...flags, packagePath("dist/cli.cjs"), ...args),
      env: {
        LOCALAI_BASE_URL: this.upstream(scale),
        LOCALAI_MCP_FILE_ROOT: this.folder,
        LOCALAI_MCP_OUTPUT_DIR: this.path("output"),
        ...env,
      },
    };
  }

  async start(contender: Contender, setup: Setup = {}): Promise<Driver> {
    const port = setup.transport === "HTTP" ? await freePort() : undefined;
    const child = new Child(this.#command(contender, setup, port?.toString()));
    if (port) await child.listening(port);
    return Driver.open(
      child,
      setup.revision ?? "2025",
      port ? { port, answersOnStream: contender === PEER } : undefined,
    );
  }

  #command(contender: Contender, setup: Setup, port?: string): Command {
    const upstream = this.upstream(setup.scale);
    switch (contender) {
      case OURS:
        return this.ours(port ? ["serve", "--port", port] : [], setup);
      case PEER:
        return this.node(
          packagePath(`bench/node_modules/${PEER_PACKAGE}/bin/mcp-server.js`),
          ...["--api-base-url", upstream, "--openapi-spec", this.path("openapi.json")],
          // By default it logs every call, which would be an unfair cost, and shortens the names.
          ...["--verbose", "false", "--disable-abbreviation"],
          ...(port ? ["--transport", "http", "--host", "127.0.0.1", "--port", port] : []),
        );
      case FLOOR:
        return this.node(this.path("floor.cjs"), upstream, this.path("tools.json"), port ?? "");
      case OFFICIAL:
        return { argv: ["local-ai", "mcp-server", "--target", upstream], cwd: this.folder };
    }
  }
}

export function peerVersion(): string {
  return JSON.parse(readFileSync(packagePath("bench/package.json"), "utf8")).dependencies[PEER_PACKAGE];
}

function installPeer(): void {
  const cwd = packagePath("bench");
  if (spawnSync("npm", ["ls"], { cwd }).status === 0) return;
  execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd, stdio: "inherit" });
}
