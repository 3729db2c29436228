import { mkdir, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { packagePath } from "../runtime/core/package.js";
import { VIEWS, type View } from "../runtime/core/view-contract.js";

/** No network, even under a host whose own policy would allow some. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; media-src data:";

/** Writes each view as one HTML file in dist/views, and returns the files that went in. */
export async function buildViews(): Promise<string[]> {
  await mkdir(packagePath("dist/views"), { recursive: true });
  return (await Promise.all(VIEWS.map(buildView))).flat();
}

async function buildView(view: View): Promise<string[]> {
  // esbuild escapes `</script` and `</style` in what it emits, so both can go inline.
  const { outputFiles, metafile } = await build({
    entryPoints: [packagePath(`views/${view}.ts`)],
    outdir: "inline",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    target: "es2022",
  });
  const emitted = (extension: string): string | undefined =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text;
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>LocalAI ${view}</title>
<style>${emitted(".css")}</style>
</head>
<body><script>${emitted(".js")}</script></body>
</html>
`;
  await writeFile(packagePath(`dist/views/${view}.html`), page);
  return Object.keys(metafile.inputs);
}
