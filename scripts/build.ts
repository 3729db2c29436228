import { build } from "esbuild";

// One CommonJS file starts faster than ES modules, and what it imports lazily is not run until needed.
await build({
  entryPoints: { cli: "runtime/cli/main.ts" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  minify: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  banner: {
    js: '#!/usr/bin/env node\nconst bundleUrl = require("node:url").pathToFileURL(__filename).href;',
  },
  define: { "import.meta.url": "bundleUrl" },
  external: ["bufferutil", "utf-8-validate"],
});
