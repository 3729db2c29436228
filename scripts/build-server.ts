import { chmod, writeFile } from "node:fs/promises";
import { build } from "rolldown";

/**
 * Writes the command and the library into dist/, with source maps, and returns the files that went in.
 * The two share their chunks, and each `import()` in the source starts a chunk that is read on first use.
 */
export async function buildServer(): Promise<string[]> {
  const { output } = await build({
    input: { cli: "app/cli/main.ts", library: "app/library.ts" },
    platform: "node",
    // Native code cannot be bundled: sharp, and the optional add-ons of ws.
    external: ["sharp", "bufferutil", "utf-8-validate"],
    // Its default build hides its `require` calls from bundlers.
    resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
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
