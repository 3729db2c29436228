import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseEnv } from "dotenv";
import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { readSettings, SETTINGS } from "../app/settings.js";
import { catalogFor } from "../app/wiring.js";
import { packagePath } from "../runtime/core/package.js";
import { requireSafeBind } from "../runtime/mcp/http-guard.js";
import { clientOf, freePort, launch } from "./support/processes.js";
import { CLI, scratchFolder } from "./support/session.js";
import { slowLocalAi } from "./support/slow-localai.js";

const read = (path: string) => readFileSync(packagePath(path), "utf8");
const dockerfile = read("Dockerfile").replaceAll("\\\n", "");
const instruction = (name: string) => new RegExp(`^${name} (.*)`, "m").exec(dockerfile)?.[1] ?? "";
const imageEnv = parseEnv(instruction("ENV").replaceAll(/ +/g, "\n"));
const VARIABLES = Object.values(SETTINGS).map(({ variable }) => variable);

test("what the Dockerfile copies is enough to serve, and to pass its health check and the pod's probes", async () => {
  const image = scratchFolder();
  for (const [, from, to] of dockerfile.matchAll(/^COPY --from=build \/source\/(\S+) (\S+)/gm)) {
    cpSync(packagePath(from), join(image, to), { recursive: true });
  }
  const inImage = (word: string) => (word.startsWith("/") ? join(image, word) : word);
  const env = {
    ...Object.fromEntries(Object.entries(imageEnv).map(([name, value]) => [name, inImage(value)])),
    LOCALAI_BASE_URL: (await slowLocalAi()).url,
    MCP_HOST: "127.0.0.1",
    MCP_PORT: String(await freePort()),
  };
  const run = ([command, ...args]: string[]) => launch(command, args.map(inImage), env, image);
  const healthCheck = () => run(JSON.parse(instruction("HEALTHCHECK").split("CMD")[1])).exited;
  expect(await healthCheck()).toBe(1);

  const server = run([...JSON.parse(instruction("ENTRYPOINT")), ...JSON.parse(instruction("CMD"))]);
  const url = await server.said(/(?<=serving )\S+/);
  expect(await healthCheck()).toBe(0);
  const { call, client } = await clientOf(url);
  expect(await call("list_models")).toMatchObject({ ok: true });
  expect((await client.listPrompts()).prompts).not.toEqual([]);

  const [container] = parseYaml(read("deploy/kubernetes/deployment.yaml")).spec.template.spec.containers;
  for (const { httpGet } of [container.readinessProbe, container.livenessProbe]) {
    expect((await fetch(new URL(httpGet.path, url))).status).toBe(200);
  }
});

test("the image needs a token, which only Compose waives, on a port published on loopback", () => {
  expect(() => requireSafeBind(readSettings(imageEnv))).toThrow("MCP_AUTH_TOKEN");
  const { mcp, localai } = parseYaml(read("compose.yaml")).services;
  const { LOCALAI_BASE_URL: _, ...fixed } = mcp.environment;
  const settings = readSettings({ ...imageEnv, ...parseEnv(read(".env.example")), ...fixed });
  expect(settings).toMatchObject({ port: 8000, outputDir: "/data/output", allowUnauthenticated: true });
  expect([...mcp.ports, ...localai.ports].filter((port) => !port.startsWith("127.0.0.1:"))).toEqual([]);
});

test(".env.example serves as it is, into ./data", async () => {
  const [checkout, localai] = [scratchFolder(), await slowLocalAi()];
  const flags = ["--dotenv", packagePath(".env.example"), "--port", "0", "--target", localai.url];
  const server = launch(process.execPath, [CLI, "serve", ...flags], {}, checkout);
  const { call } = await clientOf(await server.said(/(?<=serving )\S+/));
  localai.finish();
  expect((await call(...localai.slowCall)).saved_path).toContain(join(checkout, "data/output/"));
});

test("every line that .env.example and the ConfigMap offer is a real setting with a valid value", () => {
  const offered = parseEnv(read(".env.example").replaceAll(/^#(?=\w+=)/gm, ""));
  const [{ literals }] = parseYaml(read("deploy/kubernetes/kustomization.yaml")).configMapGenerator;
  const known = [...VARIABLES, "COMPOSE_PROFILES", ...(read("compose.yaml").match(/(?<=\$\{)\w+/g) ?? [])];
  for (const env of [offered, parseEnv(literals.join("\n"))]) {
    expect(known).toEqual(expect.arrayContaining(Object.keys(env)));
    expect(catalogFor(readSettings(env)).foreignDenials).toEqual([]);
  }
});
