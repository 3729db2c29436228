import { chmod, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build, type Metafile, type OutputFile, transform } from "esbuild";

/**
 * Writes the command and the library into dist/, with source maps. They share their chunks, and each
 * `import()` in the source starts a chunk that is read only when it is needed.
 */
export async function buildServer(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    entryPoints: { cli: "app/cli/main.ts", library: "app/library.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    sourcemap: "inline",
    // Optional native add-ons of ws.
    external: ["bufferutil", "utf-8-validate"],
    // Its default build hides its `require` calls from bundlers.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    metafile: true,
    write: false,
  });
  await Promise.all(outputFiles.map(writeAsCommonJs));
  await chmod("dist/cli.cjs", 0o755);
  await writeFile("dist/index.js", 'export { createServer } from "./library.cjs";\n');
  return metafile;
}

/** Node loads CommonJS faster than ES modules, but esbuild splits only the latter into chunks. */
async function writeAsCommonJs({ path, text }: OutputFile): Promise<void> {
  const { code, map } = await transform(text, {
    format: "cjs",
    platform: "node",
    minify: true,
    sourcemap: "external",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: '"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href;',
  });
  await writeFile(path, `${code}//# sourceMappingURL=${basename(path)}.map\n`);
  await writeFile(`${path}.map`, map);
}
