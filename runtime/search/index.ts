import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

/** Anything that search can find: a tool or a recipe. */
export interface Findable {
  name: string;
  description: string;
  aliases?: string[];
  words?: string[];
}

export interface Hit<Item> {
  item: Item;
  /** From 0 to 1, as a share of the best hit's score. */
  strength: number;
}

const STOP_WORDS = new Set(
  "a an and are be can do for from i in is it me my of on or please the this to with".split(" "),
);

export class SearchIndex<Item extends Findable> {
  readonly #items: Item[];
  readonly #index = new MiniSearch({
    fields: ["name", "words", "description"],
    tokenize: (text: string): string[] => text.toLowerCase().split(/[^\p{L}\p{N}]+/u),
    processTerm: (term: string): string | null => (!term || STOP_WORDS.has(term) ? null : stemmer(term)),
    searchOptions: { boost: { name: 2, words: 2 }, fuzzy: 0.2 },
  });

  constructor(items: Item[]) {
    this.#items = items;
    this.#index.addAll(
      items.map(({ name, aliases = [], words = [], description }, id) => ({
        id,
        name: [name, ...aliases].join(" "),
        words: words.join(" "),
        description,
      })),
    );
  }

  search(query: string): Hit<Item>[] {
    const results = this.#index.search(query);
    const best = results[0]?.score ?? 1;
    return results.map(({ id, score }) => ({ item: this.#items[id] as Item, strength: score / best }));
  }
}
