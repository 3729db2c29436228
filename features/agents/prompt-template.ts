// LocalAI reads a task's prompt as a Go template, and parses it only when the task runs.

import { Failure } from "../../runtime/core/outcome.js";

/** The keywords and built-in functions of Go's templates. Any other bare word is an error there. */
const GO_WORDS = `if else end range with break continue define template block true false nil and or not
  eq ne lt le gt ge len index slice call print printf println html js urlquery`.split(/\s+/);

/** Catches the usual slips in writing a parameter. It is not a full parser, so other mistakes pass. */
export function refuseBrokenTemplate(prompt: string): void {
  for (const [slot, inside = "", closing] of prompt.matchAll(/\{\{-?\s*(.*?)(\}\}|$)/gs)) {
    const [word] = /^[\p{L}_][\p{L}\d_]*/u.exec(inside) ?? [];
    const isUnknownWord = word !== undefined && !GO_WORDS.includes(word);
    const hasHyphen = /^\.\w+-/.test(inside);
    if (closing && inside && !isUnknownWord && !hasHyphen) continue;
    throw new Failure(`prompt: LocalAI cannot fill in ${slot.slice(0, 40)}. Nothing was sent.`, {
      next: `Write a parameter as {{.${word ?? "key"}}}, with the dot and no hyphen, and literal braces as {{"{{"}}.`,
    });
  }
}
