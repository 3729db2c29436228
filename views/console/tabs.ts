import type { Counted } from "../../features/monitoring/health.js";
import { messageOf } from "../../runtime/core/outcome.js";
import { type Child, h } from "../shared/dom.js";
import { joinFacts } from "../shared/format.js";
import { notice } from "../shared/parts.js";
import { actionButton, install, isOf, load, remove, unload } from "./actions.js";
import type { Model, Store } from "./store.js";

const TYPING_PAUSE_MS = 250;

export interface Tab {
  title: string;
  query: string;
  isOffered(): boolean;
  count(): number | undefined;
  /** Called when the tab opens and when its query changes. */
  search?(): void;
  rows(): Child[];
}

export class ModelsTab implements Tab {
  readonly title = "Models";
  query = "";

  constructor(private readonly store: Store) {}

  isOffered(): boolean {
    return true;
  }

  count(): number | undefined {
    return this.store.healthy?.models?.count;
  }

  rows(): Child[] {
    const { healthy, models } = this.store;
    const installed: Model[] = models ?? (healthy?.models?.names ?? []).map((id) => ({ id }));
    const loaded = new Set(healthy?.system?.loaded_models);
    // LocalAI also loads things that are not installed models, such as its vector stores.
    const others = [...loaded]
      .filter((id) => !installed.some((model) => model.id === id))
      .map((id): Model => ({ id }));
    const rows = [...installed, ...others]
      .filter(({ id, capabilities = [] }) => matches(this.query, id, ...capabilities))
      .sort((a, b) => Number(loaded.has(b.id)) - Number(loaded.has(a.id)) || a.id.localeCompare(b.id))
      .map((model) => this.#row(model, loaded.has(model.id), installed.includes(model)));
    return [
      ...rows,
      rows.length === 0 && remark(this.query ? "No model matches." : "No models are installed yet."),
      !models && unlisted(healthy?.models),
    ];
  }

  #row({ id, capabilities = [] }: Model, isLoaded: boolean, isInstalled: boolean): HTMLElement {
    const abilities = joinFacts(...capabilities).replaceAll("_", " ");
    const deletion = actionButton(this.store, remove(id), "trash");
    return row(
      id,
      [id, isLoaded && h("span", { class: "badge on" }, "Loaded")],
      abilities,
      actionButton(this.store, isLoaded ? unload(id) : load(id)),
      deletion && (isInstalled ? deletion : h("span", { class: "gap" })),
    );
  }
}

interface Entry {
  name: string;
  gallery?: string;
  installed?: boolean;
  size?: string;
  description?: string;
}

export class GalleryTab implements Tab {
  readonly title = "Gallery";
  query = "";
  #found?: { entries: Entry[]; total: number; next?: number };
  #error?: string;
  #typing?: ReturnType<typeof setTimeout>;
  #searches = 0;

  constructor(private readonly store: Store) {}

  isOffered(): boolean {
    return this.store.tools.has("list_installable_models");
  }

  count(): number | undefined {
    return this.#found?.total;
  }

  search(): void {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#fetch([]), this.#found ? TYPING_PAUSE_MS : 0);
  }

  rows(): Child[] {
    if (this.#error)
      return [h("li", { class: "bare" }, notice("failed", "Could not search the gallery", this.#error))];
    if (!this.#found) return [remark("Reading the gallery…")];
    const { entries, total, next } = this.#found;
    const more = h("button", { onclick: () => this.#fetch(entries, next) }, `Show more of the ${total}`);
    return [
      ...entries.map((entry) => this.#row(entry)),
      entries.length === 0 && remark("Nothing in the gallery matches."),
      next !== undefined && remark(more),
    ];
  }

  async #fetch(earlier: Entry[], offset = 0): Promise<void> {
    const turn = ++this.#searches;
    const [answer] = await Promise.allSettled([
      this.store.read("list_installable_models", { query: this.query.trim(), offset }),
    ]);
    // The answer to an earlier query may come last.
    if (turn !== this.#searches) return;
    this.#error = answer.status === "rejected" ? messageOf(answer.reason) : undefined;
    if (answer.status === "fulfilled") {
      const { data, total, next_offset } = answer.value;
      this.#found = {
        entries: [...earlier, ...(data as Entry[])],
        total: total as number,
        next: next_offset as number,
      };
    }
    this.store.changed();
  }

  #row({ name, gallery, installed, size, description }: Entry): HTMLElement {
    const { models, downloads, running } = this.store;
    const isOurs = [...running].some(({ subject }) => subject === name);
    const isInstalled = models?.some(({ id }) => id === name) ?? installed;
    const state =
      (isInstalled && h("span", { class: "badge on" }, "Installed")) ||
      (!isOurs &&
        downloads.some((download) => isOf(download, name)) &&
        h("span", { class: "badge" }, "Downloading"));
    return row(
      `${gallery}@${name}`,
      [name, size && h("span", { class: "badge" }, size)],
      // Many descriptions are Markdown, which is shown as plain text.
      description?.replaceAll("**", ""),
      state || actionButton(this.store, install(name, gallery)),
    );
  }
}

export class BackendsTab implements Tab {
  readonly title = "Backends";
  query = "";

  constructor(private readonly store: Store) {}

  isOffered(): boolean {
    return this.count() !== undefined;
  }

  count(): number | undefined {
    return this.store.healthy?.backends?.count;
  }

  rows(): Child[] {
    const backends = this.store.healthy?.backends;
    const names = (backends?.names ?? []).filter((name) => matches(this.query, name));
    return [
      ...names.map((name) => row(name, [name])),
      names.length === 0 && remark(this.query ? "No backend matches." : "No backends are installed yet."),
      unlisted(backends),
    ];
  }
}

function unlisted(list: Counted | undefined): Child {
  const more = (list?.count ?? 0) - (list?.names.length ?? 0);
  return more > 0 && remark(`${more} more are not shown.`);
}

function matches(query: string, ...texts: string[]): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll("_", " ");
  return plain(query)
    .split(" ")
    .every((word) => plain(texts.join(" ")).includes(word));
}

function row(
  key: string,
  [name, badge]: [string, Child?],
  detail?: string,
  ...buttons: Child[]
): HTMLElement {
  return h(
    "li",
    { "data-key": key },
    h(
      "div",
      { class: "grow" },
      h("div", { class: "titled" }, h("span", { class: "name one-line", title: name }, name), badge),
      detail && h("p", { class: "detail two-lines", title: detail }, detail),
    ),
    ...buttons,
  );
}

function remark(content: Child): HTMLElement {
  return h("li", { class: "remark" }, content);
}
