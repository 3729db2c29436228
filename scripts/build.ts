import { execSync } from "node:child_process";
import { chmod, writeFile } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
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

const bundles = await Promise.all([
  // One CommonJS file starts faster than ES modules, and what it imports lazily is not run until needed.
  build({
    ...SHARED,
    entryPoints: ["runtime/cli/main.ts"],
    outfile: "dist/cli.cjs",
    format: "cjs",
    banner: { js: '"use strict";\nconst bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "bundleUrl" },
  }),
  build({
    ...SHARED,
    entryPoints: ["runtime/index.ts"],
    outfile: "dist/index.js",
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
await chmod("dist/cli.cjs", 0o755);
execSync("tsc --project tsconfig.types.json", { stdio: "inherit" });
await writeFile(
  "dist/THIRD-PARTY-LICENSES.txt",
  await licenceNotices(bundles.map(({ metafile }) => metafile)),
);
