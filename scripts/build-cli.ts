import { chmod, writeFile } from "node:fs/promises";
import { type BuildOptions, build, type Metafile, type Plugin, transform } from "esbuild";
import { operations } from "../generated/catalog.js";

// Hosts start us with every session, and some with every call, so the bundle is built for start-up.

/** Generated modules are plain data, and V8 reads JSON several times faster than the same as code. */
const operationsAsJson: Plugin = {
  name: "operations-as-json",
  setup(bundler): void {
    const contents = `export const operations = JSON.parse(${JSON.stringify(JSON.stringify(operations))});`;
    bundler.onLoad({ filter: /generated[\\/]catalog\.ts$/ }, () => ({ contents }));
  },
};

/** Writes dist/cli.cjs, with a chunk for each part that is imported lazily. */
export async function buildCli(shared: BuildOptions): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...shared,
    entryPoints: { cli: "app/cli/main.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    format: "esm",
    splitting: true,
    plugins: [operationsAsJson],
    alias: { ...shared.alias, "@modelcontextprotocol/server/_shims": "./scripts/sdk-shims.ts" },
    metafile: true,
    write: false,
  });
  // Node loads CommonJS faster, and esbuild splits only ES modules.
  const toCommonJs = async ({ path, text }: { path: string; text: string }): Promise<void> => {
    const { code } = await transform(text, {
      format: "cjs",
      minify: shared.minify,
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "bundleUrl" },
      banner: '"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href;',
    });
    await writeFile(path, code);
  };
  await Promise.all(outputFiles.map(toCommonJs));
  await chmod("dist/cli.cjs", 0o755);
  return metafile;
}
