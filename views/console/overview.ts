import { type Child, h } from "../shared/dom.js";
import { formatBytes, joinFacts } from "../shared/format.js";
import { bar, iconButton } from "../shared/parts.js";
import { actionButton, cancel, nameOf, pause } from "./actions.js";
import type { Download, Store } from "./store.js";

export function header(store: Store): HTMLElement {
  const { ok, address } = store.health ?? {};
  const { system, read_only } = store.healthy ?? {};
  const refresh = (): unknown => {
    store.say(undefined);
    return store.refresh();
  };
  return h(
    "header",
    {},
    h("span", { class: `dot ${ok ? "on" : ok === false ? "down" : ""}` }),
    h("h1", {}, "LocalAI"),
    h("span", { class: "detail one-line grow" }, joinFacts(system?.version?.split(" ")[0], address)),
    read_only && h("span", { class: "badge" }, "Read-only"),
    iconButton("refresh", "Refresh", refresh),
  );
}

export function memory({ resources }: Store): Child {
  const { ram, gpus } = resources ?? {};
  const meters = [
    ...(ram ? [meter("RAM", ram.used, ram.total)] : []),
    ...(gpus ?? []).map((gpu) => meter(gpu.name, gpu.used_vram, gpu.total_vram)),
  ];
  return (
    meters.length > 0 &&
    h("section", { class: "memory", "data-key": "memory", "aria-label": "Memory" }, ...meters)
  );
}

function meter(name: string, used: number, total: number): HTMLElement {
  return h(
    "div",
    {},
    labelled(name, `${formatBytes(used)} of ${formatBytes(total)}`),
    bar(name, total && used / total),
  );
}

export function downloads(store: Store): Child {
  // LocalAI gives its jobs in no order.
  const rows = store.downloads
    .toSorted((a, b) => Number(!a.progress) - Number(!b.progress) || a.job_id.localeCompare(b.job_id))
    .map((download) => downloadRow(store, download));
  return (
    rows.length > 0 &&
    h("ul", { class: "downloads", "data-key": "downloads", "aria-label": "Downloads" }, ...rows)
  );
}

function downloadRow(store: Store, download: Download): HTMLElement {
  const { job_id, message, progress, file_size } = download;
  const name = nameOf(download);
  // LocalAI cannot stop a job before its turn has come.
  const canStop = message !== "queued";
  const size = file_size && h("span", { class: "optional" }, ` of ${file_size}`);
  const state = progress ? [`${progress}%`, size] : [message];
  return h(
    "li",
    { "data-key": job_id },
    h("div", { class: "grow" }, labelled(name, ...state), bar(name, progress / 100)),
    canStop && actionButton(store, pause(download), "pause"),
    canStop && actionButton(store, cancel(download), "close"),
  );
}

function labelled(name: string, ...figure: Child[]): HTMLElement {
  return h(
    "div",
    { class: "labelled" },
    h("span", { class: "name one-line", title: name }, name),
    h("span", { class: "detail one-line" }, ...figure),
  );
}
