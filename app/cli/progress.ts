import { Presets, SingleBar } from "cli-progress";

export interface ProgressBar {
  show(message: string, percent?: number): void;
  remove(): void;
}

/** A bar on standard error. It appears with the first news, and only on a terminal. */
export function progressBar(): ProgressBar {
  const bar = new SingleBar(
    { format: "{bar} {percent}{message}", barsize: 24, clearOnComplete: true, linewrap: true },
    Presets.rect,
  );
  return {
    show(message: string, percent?: number): void {
      const payload = {
        // The words are LocalAI's, and a control character among them would act on the terminal.
        message: message.replaceAll(/\p{Cc}+/gu, " "),
        percent: percent === undefined ? "" : `${Math.round(percent)}% `,
      };
      if (!bar.isActive) bar.start(100, 0, payload);
      bar.update(percent ?? 0, payload);
    },
    remove: (): void => bar.stop(),
  };
}
