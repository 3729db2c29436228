import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };

export const { name: PACKAGE_NAME, version: VERSION } = manifest;
export const USER_AGENT = `${PACKAGE_NAME}/${VERSION}`;

/** Finds a file that ships with the package, from the source tree and from the bundle alike. */
export function packagePath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(`${PACKAGE_NAME}/package.json`)), path);
}
