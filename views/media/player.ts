import { h } from "../shared/dom.js";
import { type Icon, iconButton } from "../shared/parts.js";

export interface Media {
  mimeType: string;
  base64: string;
  /** For those who cannot see or hear it. */
  description: string;
}

export interface Shown {
  element: HTMLElement;
  /** Such as its size in pixels, or its length. */
  facts: string;
}

/** Settles once the media is ready to be seen, and fails if the browser cannot decode it. */
export type Player = (media: Media) => Promise<Shown>;

export type Control = [icon: Icon, label: string, key: string, run: () => void];

/** Puts controls over a picture, each as a button and as a key. */
export function withControls(picture: HTMLElement, controls: Control[]): HTMLElement {
  const buttons = controls.map(([icon, label, , run]) => iconButton(icon, label, run));
  const onkeydown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    // Plus shares its key with the equals sign, and with a modifier it is the browser's own zoom.
    const pressed = key === "=" ? "+" : key;
    if (!ctrlKey && !metaKey) controls.find(([, , shortcut]) => shortcut === pressed)?.[3]();
  };
  return h("div", { class: "stage", onkeydown }, picture, h("div", { class: "controls" }, ...buttons));
}

export function playable(element: HTMLMediaElement): Promise<unknown> {
  return new Promise((resolve, reject) => {
    element.onloadedmetadata = resolve;
    element.onerror = (): void => reject(new Error("This browser cannot play its format."));
  });
}
