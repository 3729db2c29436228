import { type Child, h } from "../shared/dom.js";
import { type Icon, icon, iconButton } from "../shared/parts.js";
import type { Action, Download, Store } from "./store.js";

export function load(model: string): Action {
  const input = { request: { model } };
  return { tool: "preload_model", input, subject: model, words: ["Load", "Loading", "Loaded"] };
}

export function unload(model: string): Action {
  const input = { request: { model } };
  return { tool: "shutdown_backend", input, subject: model, words: ["Unload", "Unloading", "Unloaded"] };
}

export function remove(name: string): Action {
  return { tool: "delete_model", input: { name }, subject: name, words: ["Delete", "Deleting", "Deleted"] };
}

export function install(name: string, gallery?: string): Action {
  // A call that waited would pause the download if the chat were closed meanwhile.
  const input = { request: { id: gallery ? `${gallery}@${name}` : name }, wait: false };
  return { tool: "install_model", input, subject: name, words: ["Install", "Installing", "Installed"] };
}

export function pause(download: Download): Action {
  return stop("pause_download", download, ["Pause", "Pausing", "Paused"]);
}

export function cancel(download: Download): Action {
  return stop("cancel_download", download, ["Discard", "Discarding", "Discarded"]);
}

function stop(tool: string, download: Download, words: Action["words"]): Action {
  return { tool, input: { job_id: download.job_id }, subject: `the download of ${nameOf(download)}`, words };
}

/** A queued job is named `gallery@model`, and a running one after the file that it is fetching. */
export function nameOf({ name }: Download): string {
  return name?.replace(/^[^@]*@/, "") ?? "a model";
}

/** Weights are usually named after their model, as `Qwen3-4B.Q4_K_M.gguf` is after `qwen3-4b`. */
export function isOf(download: Download, model: string): boolean {
  return `${nameOf(download)}.`.toLowerCase().startsWith(`${model.toLowerCase()}.`);
}

/** Nothing, if the server would refuse the action. While its subject is busy, the button says with what. */
export function actionButton(store: Store, action: Action, symbol?: Icon): Child {
  if (!store.tools.has(action.tool)) return undefined;
  const [verb] = action.words;
  const label = `${verb} ${action.subject}`;
  const busy = [...store.running].find(({ subject }) => subject === action.subject);
  const onclick = (): unknown => busy ?? store.run(action);
  if (symbol) return iconButton(symbol, label, onclick);
  // A disabled button would drop the keyboard's focus.
  return busy
    ? h("button", { class: "action", "aria-disabled": "true" }, icon("spinner"), busy.words[1])
    : h("button", { class: "action", "aria-label": label, onclick }, verb);
}
