import { chmod, writeFile } from "node:fs/promises";
import { build } from "rolldown";

/**
 * Writes the command, the library and the worker threads into dist/, and returns the files that went in.
 * They share their chunks, and each `import()` in the source starts a chunk that is read on first use.
 */
export async function buildServer(): Promise<string[]> {
  const { output } = await build({
    input: {
      cli: "app/cli/main.ts",
      library: "app/library.ts",
      "heic-worker": "runtime/files/heic-worker.ts",
      "document-worker": "features/documents/worker.ts",
    },
    platform: "node",
    // Native code cannot be bundled: sharp, and the optional add-ons of ws. The HEIC decoder is under the
    // LGPL, and so stays a package that a user can replace.
    external: ["sharp", "heic-decode", "bufferutil", "utf-8-validate"],
    resolve: {
      alias: {
        // Its default build hides its `require` calls from bundlers.
        "jsonc-parser": "jsonc-parser/lib/esm/main.js",
        // JSZip's copy of Node's streams, and JSZip's own stand-in for it.
        "readable-stream": "jszip/lib/readable-stream-browser.js",
      },
    },
    // With this, unpdf looks for a package that we do not ship, and does without.
    transform: { define: { "import.meta.resolve": "undefined" } },
    output: {
      dir: "dist",
      // Node loads CommonJS faster than ES modules, and esbuild cannot split CommonJS into chunks.
      format: "cjs",
      dynamicImportInCjs: false,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      minify: true,
      sourcemap: true,
      // Stack traces need only the positions, and the sources would more than double the package.
      sourcemapExcludeSources: true,
    },
  });
  await chmod("dist/cli.cjs", 0o755);
  await writeFile("dist/index.js", 'export { createServer } from "./library.cjs";\n');
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}
