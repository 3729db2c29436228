import { stemmer } from "stemmer";
import { CONCEPTS, FILLERS, PARTICLES, UNSTEMMED } from "./vocabulary.js";

/** What a phrase is matched by, each term with how much it counts. */
export type Terms = Map<string, number>;

const WEIGHTS = { spelling: 0.5, stem: 0.5, concept: 1.2, pair: 0.5, conversion: 1.2, whole: 1 };
const LINKS = new Set(["to", "into", "from"]);
const LONGEST_IDIOM = 3;
/** How far a particle may stand from its verb, as in "take the old memory limit off". */
const FARTHEST_PARTICLE = 6;

const conceptsByStems = new Map<string, string[]>();
for (const [concept, members] of Object.entries(CONCEPTS)) {
  for (const stems of new Set(members.split(",").map((member) => wordsOf(member).map(stemOf).join(" ")))) {
    conceptsByStems.set(stems, [...(conceptsByStems.get(stems) ?? []), `#${concept}`]);
  }
}

/** Lower-case words, from prose or from a name in snake, kebab or camel case. */
export function wordsOf(text: string): string[] {
  const spaced = text.replaceAll(/([a-z]{2})([A-Z][a-z])/g, "$1 $2");
  // Hugging Face has nothing to do with faces.
  return (
    spaced
      .toLowerCase()
      .replaceAll("hugging face", "huggingface")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function stemOf(word: string): string {
  return UNSTEMMED.has(word) ? word : stemmer(word);
}

/**
 * "Photos to text" gives each word as spelt (`=photos`), its stem (`photo`) and its concepts (`#image`);
 * neighbours as a pair (`#image+#text`) and as a conversion (`#image>#text`); and the whole (`/#image/#text`).
 */
export function termsOf(words: string[], toStem: (word: string) => string = stemOf): Terms {
  const stems = words.map(toStem);
  const terms: Terms = new Map();
  let previous: string | undefined;
  let whole = "";
  for (const [at, word] of words.entries()) {
    // "Without deleting it" must not find the tools that delete.
    if (words[at - 1] === "without") continue;
    const stem = stems[at] as string;
    const isFiller = FILLERS.has(word);
    const concepts = [...idiomAt(stems, at), ...((!isFiller && conceptsByStems.get(stem)) || [])];
    // A word with several meanings is weaker evidence for each.
    for (const concept of concepts) terms.set(concept, WEIGHTS.concept / Math.sqrt(concepts.length));
    if (isFiller) continue;
    terms.set(`=${word}`, WEIGHTS.spelling).set(stem, WEIGHTS.stem);
    if (PARTICLES.has(word)) continue;

    const meaning = concepts[0] ?? stem;
    // Direction is all that tells "speech to text" and "text from speech" from "text to speech".
    const link = [words[at - 2], words[at - 1]].findLast((before) => before && LINKS.has(before));
    if (previous) {
      const [first, second] = link === "from" ? [meaning, previous] : [previous, meaning];
      terms.set(`${first}+${second}`, WEIGHTS.pair);
      if (link) terms.set(`${first}>${second}`, WEIGHTS.conversion);
    }
    whole += link === "from" ? `<${meaning}` : `/${meaning}`;
    previous = meaning;
  }
  if (whole) terms.set(whole, WEIGHTS.whole);
  return terms;
}

/** The concepts of an expression of several words that starts here, such as "get rid" or "turn it off". */
function idiomAt(stems: string[], at: number): string[] {
  for (let end = Math.min(at + LONGEST_IDIOM, stems.length); end > at + 1; end--) {
    const concepts = conceptsByStems.get(stems.slice(at, end).join(" "));
    if (concepts) return concepts;
  }
  const particle = stems.slice(at + 1, at + 1 + FARTHEST_PARTICLE).find((stem) => PARTICLES.has(stem));
  return (particle && conceptsByStems.get(`${stems[at]} ${particle}`)) || [];
}
