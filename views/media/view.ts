import type { CallToolResult } from "@modelcontextprotocol/client";
import { clip, type Done, messageOf } from "../../runtime/core/outcome.js";
import { type Child, h, update } from "../shared/dom.js";
import { formatBytes, joinFacts } from "../shared/format.js";
import { app, connect } from "../shared/host.js";
import { bar, iconButton, notice } from "../shared/parts.js";
import { causeOf, type Result, readResult } from "../shared/result.js";
import { type Input, Tools } from "../shared/tools.js";
import { dataUrl, filesIn, type MediaFile, readBase64 } from "./files.js";
import "./media.css";
import type { Player } from "./player.js";

const LONGEST_EXCERPT = 600;

type Counts = { done?: number; skipped?: number; failed?: number };

/** By the first part of a MIME type. */
type Players = Record<string, Player>;

/** Shows one call of a tool that makes media, from its arguments to its files. */
export function startMediaView(players: Players): void {
  const view = new MediaView(players);
  app.ontoolinput = app.ontoolinputpartial = ({ arguments: input }): void => view.describe(input);
  app.ontoolresult = (result): void => view.receive(result);
  app.ontoolcancelled = ({ reason }): void => view.cancel(reason);
  connect().catch((error) => view.say(notice("failed", "Not connected", messageOf(error))));
}

class MediaView {
  readonly #players: Players;
  readonly #status = h("div");
  readonly #screen = h("main");
  readonly #choices = h("div", { class: "choices", role: "group", "aria-label": "Files" });
  readonly #footer = h("footer");
  #prompt = "";
  #model = "";
  #received = false;
  #files: MediaFile[] = [];
  #chosen?: MediaFile;
  #facts?: string;

  constructor(players: Players) {
    this.#players = players;
    document.body.append(this.#status, this.#screen, this.#choices, this.#footer);
    this.say(notice("busy", "Waiting for LocalAI"));
  }

  say(status: Child): void {
    update(this.#status, status);
  }

  describe(input: Input = {}): void {
    const fields: Input = { ...input, ...(input.request as Input) };
    const firstText = (...names: string[]): string =>
      names
        .flatMap((name) => fields[name])
        .find((value): value is string => typeof value === "string" && value !== "") ?? "";
    this.#prompt = firstText("prompt", "input", "caption", "text");
    this.#model = firstText("model", "model_id");
    this.#drawCaption();
  }

  receive(result: CallToolResult): void {
    // LocalAI's chat sends the result again whenever it redraws.
    if (this.#received) return;
    this.#received = true;
    this.#follow(readResult(result));
  }

  cancel(reason?: string): void {
    if (!this.#received) this.say(notice("stopped", "Cancelled", reason));
  }

  async #follow(first: Result): Promise<void> {
    try {
      if (first.outcome.ok === undefined) {
        this.say(
          notice("busy", "Still working", "This one takes a while. It will appear here when it is ready."),
        );
      }
      const result = first.outcome.ok === undefined ? await (await Tools.discover()).settle(first) : first;
      const error = result.outcome.ok === false ? causeOf(result.outcome) : undefined;
      this.#files = filesIn(result);
      const [file] = this.#files;
      if (!file && result.outcome.ok) return this.say(summaryOf(result.outcome));
      if (!file) return this.say(notice("failed", "That did not work", error ?? "The result names no file."));
      this.say(error && notice("failed", "Some files are missing", error));
      await this.#show(file);
      await this.#loadThumbnails();
    } catch (error) {
      const again = h("button", { onclick: () => this.#follow(first) }, "Check again");
      this.say(
        notice("failed", "Lost track of the work, which may still be going on", messageOf(error), again),
      );
    }
  }

  async #show(file: MediaFile): Promise<void> {
    const { mime_type: mimeType, size_bytes: size } = file;
    // The user may pick another file while this one loads.
    const put = (element: HTMLElement, facts?: string): void => {
      if (this.#chosen !== file) return;
      this.#screen.replaceChildren(element);
      this.#facts = facts;
      this.#drawCaption();
    };
    const progress = (fraction: number): void =>
      put(notice("busy", `Loading ${formatBytes(size)}`, bar("Loaded", fraction)));
    this.#chosen = file;
    try {
      const player = this.#players[mimeType.split("/")[0] ?? ""];
      if (!player) throw new Error(`There is no player for ${mimeType}.`);
      if (!file.base64) progress(0);
      const base64 = await readBase64(file, progress);
      const { element, facts } = await player({
        mimeType,
        base64,
        description: this.#prompt || "The result",
      });
      put(element, facts);
    } catch (error) {
      const again =
        file.uri && !file.base64 && h("button", { onclick: () => this.#show(file) }, "Load again");
      put(notice("failed", "Cannot show this file", messageOf(error), again));
    }
  }

  async #loadThumbnails(): Promise<void> {
    for (const file of this.#files.slice(1).filter(isImage)) {
      // One that fails says why when it is picked.
      await readBase64(file, () => undefined).catch(() => undefined);
      this.#drawCaption();
    }
  }

  #drawCaption(): void {
    const file = this.#chosen;
    const choices = this.#files.length > 1 ? this.#files : [];
    update(this.#choices, ...choices.map((one, index) => this.#choice(one, index)));

    const facts = joinFacts(this.#model, this.#facts, file && formatBytes(file.size_bytes));
    // A sandboxed page cannot save a file itself. Where the host will not either, the path tells where it is.
    const canSave = file?.base64 && app.getHostCapabilities()?.downloadFile;
    const path = !app.getHostCapabilities()?.downloadFile && file?.saved_path;
    update(
      this.#footer,
      (this.#prompt || facts) &&
        h(
          "div",
          { class: "grow" },
          this.#prompt && h("p", { class: "two-lines", title: this.#prompt }, this.#prompt),
          h("p", { class: "detail one-line" }, facts),
          path && h("p", { class: "detail one-line path", title: path }, path),
        ),
      canSave && iconButton("download", "Download", () => this.#download(file)),
    );
  }

  #choice(file: MediaFile, index: number): HTMLElement {
    const label = file.name ?? `File ${index + 1}`;
    return h(
      "button",
      { "aria-pressed": String(file === this.#chosen), onclick: () => this.#show(file) },
      isImage(file) && file.base64
        ? h("img", { src: dataUrl(file.mime_type, file.base64), alt: label })
        : label,
    );
  }

  async #download({ uri, mime_type: mimeType, base64: blob = "" }: MediaFile): Promise<void> {
    const name = uri?.split("/").at(-1) ?? `localai.${mimeType.split("/")[1]}`;
    await app
      .downloadFile({
        contents: [{ type: "resource", resource: { uri: `file:///${name}`, mimeType, blob } }],
      })
      .catch((error) => this.say(notice("failed", "The download failed", messageOf(error))));
  }
}

/** A result that holds no media, such as a document or the table of a batch. */
function summaryOf({ saved_path: path, text, done, skipped = 0, failed }: Done & Counts): HTMLElement {
  if (done === undefined) return notice("done", path ?? "Done", text && clip(text, LONGEST_EXCERPT));
  const counts = joinFacts(`${done + skipped} files done`, failed ? `${failed} failed` : undefined);
  return notice(failed ? "failed" : "done", counts, path);
}

function isImage({ mime_type }: MediaFile): boolean {
  return mime_type.startsWith("image/");
}
