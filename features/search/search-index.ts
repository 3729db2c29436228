import MiniSearch from "minisearch";
import { searchPhrases } from "../../generated/search-phrases.js";
import { own } from "../../runtime/core/json.js";
import type { Effect } from "../../runtime/core/tool.js";
import { respell } from "./spelling.js";
import { stemOf, type Terms, termsOf, wordsOf } from "./terms.js";
import { CONCEPTS, ENDINGS, FILLERS, ORDERS, POLITE_OPENING, QUESTION_OPENING } from "./vocabulary.js";

/** Anything that search can find: a tool or a recipe. */
export interface Findable {
  name: string;
  description: string;
  aliases?: string[];
  words?: string[];
  sameAs?: string;
  effect?: Effect;
}

export interface Hit<Item> {
  item: Item;
  score: number;
}

/** A tool's phrases repeat its key words by design, so repeats count for less than in prose. */
const BM25 = { k: 0.7, b: 0.5, d: 0.1 };
const UNLIKELY = 0.65;
const LESS_LIKELY = 0.8;
/** For a second route to the same job, which would otherwise crowd its main tool. */
const TWIN = 0.6;
/** For an item without search phrases, which has far fewer terms to match. */
const WITHOUT_PHRASES = 1.6;

export class SearchIndex<Item extends Findable> {
  readonly #items: Item[];
  /** Every word of the vocabulary and the items, with its stem. */
  readonly #lexicon = new Map<string, string>();
  readonly #byName = new Map<string, Item[]>();
  readonly #stems: Set<string>;
  readonly #index = new MiniSearch({
    fields: ["phrases"],
    tokenize: (phrases: string): string[] => phrases.split("\n").flatMap((phrase) => this.#learn(phrase)),
    processTerm: (term: string): string => term,
  });

  constructor(items: Item[]) {
    this.#items = items;
    for (const item of items) {
      for (const name of [item.name, ...(item.aliases ?? [])]) {
        this.#byName.set(bare(name), [...this.named(name), item]);
      }
    }
    this.#index.addAll(
      items.map((item, id) => ({
        id,
        phrases: [item.name, item.aliases ?? [], item.description.split(". "), phrasesFor(item) ?? []]
          .flat()
          .join("\n"),
      })),
    );
    for (const word of [...FILLERS, ...wordsOf(Object.values(CONCEPTS).join())]) this.#remember(word);
    this.#stems = new Set(this.#lexicon.values());
  }

  /** The items with this name or alias, whatever its case and separators. The very same spelling comes first. */
  named(name: string): Item[] {
    const items = this.#byName.get(bare(name)) ?? [];
    return items.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
  }

  /** Best first. */
  search(query: string): Hit<Item>[] {
    const goal = query.replace(POLITE_OPENING, "");
    const words = wordsOf(goal).map((word) =>
      this.#knows(word) ? word : respell(word, this.#lexicon.keys()),
    );
    // A goal such as "what is the weather" shares only filler words with the tools, and should find nothing.
    const telling = words.filter((word) => !FILLERS.has(word) && !QUESTION_OPENING.test(word));
    if (telling.length > 0 && !telling.some((word) => this.#knows(word))) return [];

    const terms = termsOf(words);
    const odds = oddsOfEffects(goal, terms);
    return this.#index
      .search(goal, {
        tokenize: (): string[] => [...terms.keys()],
        boostTerm: (term: string): number => terms.get(term) ?? 0,
        bm25: BM25,
      })
      .map(({ id, score, queryTerms }) => {
        const item = this.#items[id] as Item;
        const likelihood = odds[item.effect ?? "generate"] * weightOf(item);
        // MiniSearch multiplies by the number of matched terms, which lets common words outvote a telling one.
        return { item, score: (score / queryTerms.length) * likelihood };
      })
      .sort((a, b) => b.score - a.score);
  }

  #knows(word: string): boolean {
    return this.#stems.has(stemOf(word));
  }

  #learn(phrase: string): string[] {
    return [...termsOf(wordsOf(phrase), (word) => this.#remember(word)).keys()];
  }

  #remember(word: string): string {
    const stem = this.#lexicon.get(word) ?? stemOf(word);
    this.#lexicon.set(word, stem);
    return stem;
  }
}

function phrasesFor({ name, words }: Findable): string[] | undefined {
  return words ?? own(searchPhrases, name)?.split("; ");
}

function weightOf(item: Findable): number {
  if (item.sameAs) return TWIN;
  return phrasesFor(item) ? 1 : WITHOUT_PHRASES;
}

function bare(name: string): string {
  return wordsOf(name).join("");
}

/** A question seldom wants a change, an order seldom wants a report, and nobody destroys without saying so. */
function oddsOfEffects(goal: string, terms: Terms): Record<Effect, number> {
  const [opening = ""] = [...terms.keys()];
  const change = QUESTION_OPENING.test(goal) ? UNLIKELY : 1;
  const destroy = ENDINGS.some((concept) => terms.has(`#${concept}`)) ? change : change * LESS_LIKELY;
  return {
    read: ORDERS.some((concept) => opening === `#${concept}`) ? LESS_LIKELY : 1,
    generate: 1,
    change,
    destroy,
  };
}
