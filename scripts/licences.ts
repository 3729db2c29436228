import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licence of every library that has code in these bundles. */
export async function licenceNotices(bundles: Metafile[]): Promise<string> {
  const files = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = await Promise.all([...folders].sort().map(notice));
  return notices.join(`\n${"-".repeat(80)}\n\n`);
}

async function notice(folder: string): Promise<string> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), "utf8");
  const { name, version, license } = JSON.parse(await read("package.json"));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file)).sort();
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  const texts = await Promise.all(files.map(read));
  return `${name} ${version} (${license})\n\n${texts.join("\n").trim()}\n`;
}
