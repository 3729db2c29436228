import type { Healthy } from "../../features/monitoring/health.js";
import { messageOf } from "../../runtime/core/outcome.js";
import { type Child, h, update } from "../shared/dom.js";
import { app, connect } from "../shared/host.js";
import { iconButton, notice } from "../shared/parts.js";
import { readResult } from "../shared/result.js";
import { ask } from "./ask.js";
import "./console.css";
import { downloads, header, memory } from "./overview.js";
import { Store } from "./store.js";
import { BackendsTab, GalleryTab, ModelsTab, type Tab } from "./tabs.js";

const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Shows the server as it is now. The result of `server_health` may be days old, so it only fills the wait. */
export function startConsole(): void {
  const root = document.body.appendChild(h("main"));
  const store = new Store(draw, ask);
  const models = new ModelsTab(store);
  const tabs = [models, new GalleryTab(store), new BackendsTab(store)];
  let current: Tab = models;

  function draw(): void {
    const { health, message } = store;
    const dismiss = iconButton("close", "Dismiss", () => store.say(undefined));
    update(
      root,
      header(store),
      ...(health?.ok ? [memory(store), downloads(store), tabBar(), panel()] : []),
      !health && !message && notice("busy", "Checking LocalAI"),
      health?.ok === false && notice("failed", "LocalAI is not answering", health.error),
      message && notice(message.tone, message.title, message.detail, dismiss),
    );
  }

  function open(tab: Tab): void {
    current = tab;
    tab.search?.();
    draw();
    root.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  }

  function tabBar(): HTMLElement {
    const offered: Tab[] = tabs.filter((tab) => tab.isOffered());
    const onkeydown = ({ key }: KeyboardEvent): void => {
      const step = TAB_STEPS[key];
      if (step) open(offered.at((offered.indexOf(current) + step) % offered.length) ?? current);
    };
    const oninput = ({ target }: Event): void => {
      current.query = (target as HTMLInputElement).value;
      current.search?.();
      draw();
    };
    const label = `Search ${current.title.toLowerCase()}`;
    return h(
      "nav",
      {},
      h("div", { role: "tablist", onkeydown }, ...offered.map(tabButton)),
      h("input", {
        type: "search",
        "data-key": current.title,
        value: current.query,
        placeholder: label,
        "aria-label": label,
        oninput,
      }),
    );
  }

  function tabButton(tab: Tab): Child {
    const selected = tab === current;
    return h(
      "button",
      {
        role: "tab",
        "data-key": tab.title,
        "aria-selected": String(selected),
        tabindex: selected ? 0 : -1,
        onclick: () => open(tab),
      },
      tab.title,
      h("span", { class: "detail" }, tab.count()?.toLocaleString("en")),
    );
  }

  function panel(): HTMLElement {
    const { title } = current;
    return h(
      "div",
      { role: "tabpanel", "data-key": title, "aria-label": title },
      h("ul", {}, ...current.rows()),
    );
  }

  app.ontoolresult = (result): void => {
    const { outcome } = readResult(result);
    if (outcome.ok) store.health ??= outcome as Healthy;
    draw();
  };
  draw();
  connect().then(
    () => store.refresh(),
    (error) => store.say({ tone: "failed", title: "Not connected", detail: messageOf(error) }),
  );
}
