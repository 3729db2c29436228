import { h } from "../shared/dom.js";
import type { Action } from "./store.js";

/** Asks in the page, since a sandboxed frame has no `confirm()`. Escape and the first Enter both say no. */
export function ask({ words: [verb], subject }: Action, would: string, destroys: boolean): Promise<boolean> {
  const answer = (value: string) => (): void => dialog.close(value);
  const dialog = h(
    "dialog",
    { "aria-labelledby": "question", "aria-describedby": "consequence" },
    h("strong", { id: "question" }, `${verb} ${subject}?`),
    h("p", { id: "consequence" }, `This will ${would}.`),
    h(
      "div",
      {},
      h("button", { onclick: answer("no") }, "Not now"),
      h("button", { class: destroys ? "solid danger" : "solid", onclick: answer("yes") }, verb),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = (): void => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
