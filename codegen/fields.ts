import type { Schema } from "../runtime/core/schema.js";

type Unknown = (key: string, name: string, valid: string[]) => void;

/** An operation's fields, by the names that its entry uses: dotted, and without the body's wrapper. */
export class Fields {
  /** Each full path, to the properties that hold the field. */
  readonly #holders = new Map<string, Record<string, Schema>>();
  readonly #top: Record<string, Schema>;
  readonly #wrapper: string | undefined;
  readonly #onUnknown: Unknown;

  constructor(schema: Schema, wrapper: string | undefined, onUnknown: Unknown) {
    this.#top = schema.properties ?? {};
    this.#wrapper = wrapper;
    this.#onUnknown = onUnknown;
    this.#collect(schema, "");
  }

  find(name: string): string | undefined {
    return [name, `${this.#wrapper}.${name}`].find((path) => this.#holders.has(path));
  }

  /** The full path of a field that the entry names under `key`. An unknown one is reported. */
  pathOf(key: string, name: string): string {
    const path = this.find(name);
    if (!path)
      this.#onUnknown(
        key,
        name,
        [...this.#holders.keys()].map((one) => one.replace(`${this.#wrapper}.`, "")),
      );
    return path ?? name;
  }

  /** A guard may also name a key of a map, or under `request.` a field that only raw_request can send. */
  guardedPathOf(key: string, name: string): string {
    const [field = "", ...below] = name.split(".");
    return field === "request" ? name : [this.pathOf(key, field), ...below].join(".");
  }

  /** Adds an argument at the top, unless one has that name. */
  add(name: string, field: Schema): void {
    this.#top[name] ??= field;
    this.#holders.set(name, this.#top);
  }

  change(path: string, edit: (field: Schema) => Schema): void {
    const holder = this.#holders.get(path);
    const name = path.split(".").at(-1) ?? path;
    if (holder?.[name]) holder[name] = edit(holder[name]);
  }

  #collect(schema: Schema, prefix: string): void {
    const { properties = {} } = schema.items ?? schema;
    for (const [name, field] of Object.entries(properties)) {
      this.#holders.set(prefix + name, properties);
      this.#collect(field, `${prefix}${name}.`);
    }
  }
}
