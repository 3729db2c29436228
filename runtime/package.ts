import { fileURLToPath } from "node:url";
import manifest from "../package.json" with { type: "json" };

export const { name: PACKAGE_NAME, version: VERSION } = manifest;

/** Where a file that ships with the package is. This module and the bundles all sit one folder down. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
