import { execSync } from "node:child_process";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
import { buildCli } from "./build-cli.js";
import { buildViews } from "./build-views.js";
import { licenceNotices } from "./licences.js";

const SHARED = {
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  external: ["bufferutil", "utf-8-validate"],
  // Its default build hides its `require` calls from bundlers.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
} satisfies BuildOptions;

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
const bundles = await Promise.all([
  buildCli(SHARED).then((metafile) => ({ metafile })),
  build({
    ...SHARED,
    entryPoints: { index: "app/library.ts" },
    outdir: "dist",
    splitting: true,
    format: "esm",
    // The CommonJS libraries inside need a `require` for Node's own modules.
    banner: {
      js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);',
    },
  }),
  // Writes nothing: it tells which libraries the views hold.
  build({ entryPoints: ["views/*.ts"], outdir: "dist/views", bundle: true, metafile: true, write: false }),
]);
await buildViews();
execSync("tsc --project tsconfig.types.json", { stdio: "inherit" });
await writeFile(
  "dist/THIRD-PARTY-LICENSES.txt",
  await licenceNotices(bundles.map(({ metafile }) => metafile)),
);
