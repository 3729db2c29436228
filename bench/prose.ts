// Invented English that a speech model can say and hear, and an invented log. The same on every run.
import { noise, times } from "./fixtures.js";

const PARTS = [
  "In the morning,|After the storm,|Late that evening,|On the third day,|Before the winter came,|At last,|Every summer,|Long ago,",
  "the old captain|her younger brother|the village doctor|a tired farmer|the school teacher|our neighbor|the little girl|a stranger",
  "carried|painted|found|opened|sold|remembered|repaired|borrowed|counted|dropped",
  "a wooden box|the yellow letters|seven silver coins|the broken window|a basket of apples|the heavy ladder|an empty bottle|the garden gate",
  "near the river|behind the church|under the bridge|at the market|beside the kitchen door|on the mountain road|in the dark forest",
  "and said nothing|while the children were sleeping|because nobody else would|and then walked home|as the rain began|without asking why",
].map((part) => part.split("|"));

function pick(choices: string[], seed: number): string {
  return choices[Math.floor(noise(seed) * choices.length)] as string;
}

/** About 17 words, or 19 tokens. */
export function sentence(seed: number): string {
  return `${PARTS.map((choices, at) => pick(choices, seed * PARTS.length + at)).join(" ")}.`;
}

export function paragraphs(count: number, seed = 0): string[] {
  return times(count, (index) => times(5, (at) => sentence((seed + index) * 5 + at)).join(" "));
}

/** A web server's log of at least this size, with `rare` lines spread through it, the last at its end. */
export function log(bytes: number, rare: string[]): string {
  const line = (index: number): string => {
    const time = new Date(1_700_000_000_000 + index * 1370).toISOString();
    const route = pick(["GET /orders", "GET /items", "POST /basket", "PUT /users"], index);
    const status = pick(["200", "200", "200", "304", "404"], -index);
    return `${time} INFO worker-${index % 7} ${route}/${Math.floor(noise(index) * 1e5)} status=${status} took=${index % 311}ms\n`;
  };
  let text = "";
  let index = 0;
  for (const [at, planted] of rare.entries()) {
    while (text.length < (bytes * (at + 1)) / rare.length) text += line(index++);
    text += `${planted}\n`;
  }
  return text;
}
