import "./base.css";
import { type Child, h, svg } from "./dom.js";

const ICONS = {
  alert: "M12 3a9 9 0 1 0 .01 0M12 8v5M12 16.2v.1",
  check: "M12 3a9 9 0 1 0 .01 0M8.5 12.2l2.4 2.4 4.6-5",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  minus: "M5 12h14",
  pause: "M8.5 6v12M15.5 6v12",
  play: "M8.5 5.5v13l10-6.5z",
  plus: "M5 12h14M12 5v14",
  refresh: "M19.5 13a7.6 7.6 0 1 1-1.3-5.4L20 10M20 4.5V10h-5.5",
  spinner: "M12 3a9 9 0 0 1 9 9",
  stop: "M12 3a9 9 0 1 0 .01 0M5.7 5.7l12.6 12.6",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  wires: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  return svg("0 0 24 24", ICONS[name], `icon ${name}`);
}

export function iconButton(name: Icon, label: string, onclick: () => unknown): HTMLButtonElement {
  return h(
    "button",
    { class: "quiet", "data-key": name, "aria-label": label, title: label, onclick },
    icon(name),
  );
}

export function bar(label: string, fraction: number): HTMLElement {
  const percent = Math.round(fraction * 100);
  return h(
    "div",
    { class: "bar", role: "progressbar", "aria-label": label, "aria-valuenow": percent },
    h("div", { style: `width: ${percent}%` }),
  );
}

const TONE_ICONS = { busy: "spinner", done: "check", failed: "alert", stopped: "stop" } as const;

export type Tone = keyof typeof TONE_ICONS;

/** Says how things stand, to screen readers too. */
export function notice(tone: Tone, title: string, detail?: Child, action?: Child): HTMLElement {
  return h(
    "div",
    { class: `notice ${tone}`, "data-key": "notice", role: tone === "failed" ? "alert" : "status" },
    icon(TONE_ICONS[tone]),
    h("div", { class: "grow" }, h("strong", {}, title), detail && h("div", { class: "detail" }, detail)),
    action,
  );
}
