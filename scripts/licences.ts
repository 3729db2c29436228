import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licence of every library that one of these source files belongs to. */
export async function licenceNotices(files: string[]): Promise<string> {
  const folders = new Set(
    files.flatMap((file) => PACKAGE_FOLDER.exec(relative(".", file).replaceAll(sep, "/"))?.[0] ?? []),
  );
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
