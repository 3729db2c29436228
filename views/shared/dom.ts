export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** Makes an element. A string child becomes a text node, so no name or prompt is ever read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  element.append(...(children.filter(Boolean) as (Node | string)[]));
  return element;
}

export function svg(viewBox: string, path: string, className: string): SVGElement {
  const make = (tag: string, attributes: Record<string, string>): SVGElement => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const picture = make("svg", {
    viewBox,
    class: className,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  picture.append(make("path", { d: path }));
  return picture;
}

/**
 * Gives `parent` these children, but keeps each element that is there already: one of the same tag and
 * `data-key`. Focus, scrolling, typed text and a click in progress so survive a redraw.
 */
export function update(parent: Element, ...children: Child[]): void {
  const spare = [...parent.childNodes];
  const wanted = [...h("div", {}, ...children).childNodes].map((next) => {
    const index = spare.findIndex((node) => identity(node) === identity(next));
    const [kept] = index < 0 ? [] : spare.splice(index, 1);
    return kept ? conform(kept, next) : next;
  });
  for (const node of spare) node.remove();
  const focused = document.activeElement;
  for (const [index, node] of wanted.entries()) {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  }
  // An element that moves loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement && document.hasFocus()) {
    focused.focus({ preventScroll: true });
  }
}

function identity(node: Node): string {
  return `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;
}

function conform(kept: Node, next: Node): Node {
  if (!(kept instanceof Element && next instanceof Element)) {
    if (kept.nodeValue !== next.nodeValue) kept.nodeValue = next.nodeValue;
    return kept;
  }
  for (const name of kept.getAttributeNames()) if (!next.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    // Setting an image's source, even to what it was, loads it anew.
    if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
  }
  const { onclick, oninput, onkeydown } = next as HTMLElement;
  update(Object.assign(kept, { onclick, oninput, onkeydown }), ...next.childNodes);
  return kept;
}
