import { execSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { StdioServerParameters } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { packagePath, VERSION } from "../../runtime/core/package.js";
import { VIEWS } from "../../runtime/core/view-contract.js";
import { launch, start } from "../support/command.js";
import { BLUE, drawing, filled, fromBase64, made, seen, WHITE } from "../support/pictures.js";
import { scratchFolder } from "../support/session.js";
import { models, reply, standIn } from "../support/stand-in.js";

const TARBALL = packagePath(`release/localai-mcp-${VERSION}.tgz`);
/** About a third of it is source maps. */
const MOST_TARBALL_BYTES = 3_250_000;
const LOCALAI = {
  "GET /v1/models": models("tiny"),
  "POST /v1/images/generations": made(await filled(2560, 1440, "teal").png().toBuffer()),
};

const run = (command: string, cwd = packagePath("")) => execSync(command, { cwd, encoding: "utf8" }).trim();

function projectWith(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  run(`npm install --no-audit --no-fund --loglevel error "${source}"`, project);
  return project;
}

/** A call, a preview, a recipe and every view: each needs other files of the package. */
async function expectToServe(parameters: StdioServerParameters) {
  const [localai, cwd] = [await standIn({ ...LOCALAI }), scratchFolder()];
  const env = {
    ...parameters.env,
    LOCALAI_BASE_URL: localai.url,
    LOCALAI_MCP_OUTPUT_DIR: join(cwd, "output"),
  };
  const { client, call } = await launch({ ...parameters, env, cwd });
  const preview = async () => {
    const { content } = await client.callTool({
      name: "generate_image",
      arguments: { model: "tiny", prompt: "p" },
    });
    expect(content).toMatchObject([{ type: "text" }, { type: "image" }]);
    return seen(fromBase64((content[1] as { data: string }).data));
  };
  expect(await preview()).toMatchObject({ width: 2000, height: 1125 });
  // Each build of sharp has an SVG renderer of its own, and neither may draw another file.
  await filled(9, 9, "red").toFile(join(cwd, "other.png"));
  const svg = drawing(
    18,
    9,
    `<image href="${cwd}/other.png" width="9" height="9"/><rect x="9" width="9" height="9" fill="blue"/>`,
  );
  localai.routes["POST /v1/images/generations"] = { data: [{ url: "/generated-images/a.svg" }] };
  localai.routes["GET /generated-images/a.svg"] = reply(200, svg, "image/svg+xml");
  const drawn = await preview();
  expect([drawn.at(4, 4), drawn.at(14, 4)]).toEqual([WHITE, BLUE]);
  expect((await call("list_models")).data.data).toEqual([{ id: "tiny" }]);
  expect((await client.getPrompt({ name: "system_status" })).messages).not.toHaveLength(0);
  for (const view of VIEWS) {
    const { contents } = await client.readResource({ uri: `ui://localai-mcp/${view}.html` });
    expect(contents).toMatchObject([{ text: expect.stringContaining("<script>") }]);
  }
}

test("the tarball is small, depends on the picture decoders alone, and holds only what runs", () => {
  expect(statSync(TARBALL).size).toBeLessThan(MOST_TARBALL_BYTES);
  const entries = run(`tar -tzf "${TARBALL}"`).split("\n");
  expect(entries.filter((path) => !/^package\/(dist\/|recipes\/|[^/]+\.md$)/.test(path)).sort()).toEqual([
    "package/LICENSE",
    "package/package.json",
  ]);
  const { dependencies } = JSON.parse(run(`tar -xzOf "${TARBALL}" package/package.json`));
  expect(Object.keys(dependencies)).toEqual(["heic-decode", "sharp"]);
});

test.each([
  ["the tarball", TARBALL],
  ["a git URL", `git+${pathToFileURL(packagePath(""))}#${run("git rev-parse HEAD")}`],
])("installed from %s, the command serves", async (_kind, source) => {
  await expectToServe({ command: join(projectWith(source), "node_modules/.bin/localai-mcp") });
});

test("the bundle serves when started as its manifest says", async () => {
  const folder = scratchFolder();
  run(`${process.env.MCPB} unpack release/localai-mcp.mcpb "${folder}"`);
  expect(readdirSync(join(folder, "node_modules/@img")).join()).toMatch(/^colour(,sharp-[\w-]*wasm32)+$/);
  const manifest = readFileSync(join(folder, "manifest.json"), "utf8").replaceAll(`\${__dirname}`, folder);
  await expectToServe(JSON.parse(manifest).server.mcp_config);
});

test("a TypeScript program that embeds the installed library compiles and runs", async () => {
  const project = projectWith(TARBALL);
  for (const scope of ["@modelcontextprotocol", "@types"]) {
    symlinkSync(packagePath(`node_modules/${scope}`), join(project, "node_modules", scope));
  }
  const example = /```ts\n(.*?)```/s.exec(readFileSync(packagePath("docs/library.md"), "utf8"))?.[1] ?? "";
  writeFileSync(
    join(project, "example.ts"),
    example.replace("http://127.0.0.1:8080", (await standIn(LOCALAI)).url),
  );
  writeFileSync(
    join(project, "types.ts"),
    `import { Client } from "@modelcontextprotocol/sdk/client/index.js";
     import { createServer } from "localai-mcp";
     // @ts-expect-error Options keep their types through packing.
     await new Client({ name: "older", version: "0" }).connect(createServer({ confirm: "always" }).connect());`,
  );
  const tsc = packagePath("node_modules/.bin/tsc");
  execSync(`"${tsc}" --strict --module nodenext --types node example.ts types.ts`, {
    cwd: project,
    stdio: "inherit",
  });
  const { stdout, code } = await start(process.execPath, [join(project, "example.js")]).ended;
  expect({ stdout, code }).toEqual({ stdout: expect.stringContaining('"id":"tiny"'), code: 0 });
});
