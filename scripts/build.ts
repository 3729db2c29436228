import { execSync } from "node:child_process";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { buildServer } from "./build-server.js";
import { buildViews } from "./build-views.js";
import { licenceNotices } from "./licences.js";

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
const sources = await Promise.all([buildServer(), buildViews()]);
execSync("tsc --project tsconfig.types.json", { stdio: "inherit" });
await writeFile("dist/THIRD-PARTY-LICENSES.txt", await licenceNotices(sources.flat()));
