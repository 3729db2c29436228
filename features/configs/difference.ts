import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject, withoutEmpty } from "../../runtime/core/json.js";
import { clip } from "../../runtime/core/outcome.js";
import { withoutSecrets } from "../models/references.js";
import { listed } from "../words.js";
import { asJson } from "./settings.js";

const LONGEST_VALUE = 60;

/** How two configs differ, setting by setting and without their secrets, such as "context_size 512 → 2048". */
export async function difference(before: JsonObject, after: JsonObject): Promise<string> {
  const [old, updated] = [await byPath(before), await byPath(after)];
  const paths = [...new Set([...old.keys(), ...updated.keys()])];
  const changed = paths.filter((path) => !isDeepStrictEqual(old.get(path)?.value, updated.get(path)?.value));
  return listed(
    changed.map(
      (path) => `${path} ${old.get(path)?.shown ?? "unset"} → ${updated.get(path)?.shown ?? "unset"}`,
    ),
  );
}

/** A config's settings in a line, without its secrets. */
export async function summary({ name: _, ...settings }: JsonObject): Promise<string> {
  return listed([...(await byPath(settings))].map(([path, { shown }]) => `${path} ${shown}`));
}

async function byPath(config: JsonObject): Promise<Map<string, { value: unknown; shown: string }>> {
  const settings = new Map<string, { value: unknown; shown: string }>();
  const visit = (value: unknown, masked: unknown, path: string): void => {
    if (isObject(value) && isObject(masked)) {
      for (const key of Object.keys(value)) visit(value[key], masked[key], path ? `${path}.${key}` : key);
    } else if (withoutEmpty(value) !== undefined) {
      settings.set(path, { value, shown: clip(JSON.stringify(masked), LONGEST_VALUE) });
    }
  };
  const plain = asJson(config);
  visit(plain, await withoutSecrets(plain), "");
  return settings;
}
