import { ALL_FORMATS, BufferSource, Input } from "mediabunny";

export interface Cue {
  start: number;
  end: number;
  text: string;
}

export function secondsIn(recording: Buffer): Promise<number> {
  return new Input({ source: new BufferSource(recording), formats: ALL_FORMATS }).computeDuration();
}

export function cuesIn(srt: string): Cue[] {
  const seconds = (time: string): number =>
    time
      .replace(",", ".")
      .split(":")
      .reduce((sum, part) => sum * 60 + Number(part), 0);
  return [...srt.matchAll(/^(\S+) --> (\S+)\n((?:.+\n?)+)/gm)].map(([, start = "", end = "", text = ""]) => ({
    start: seconds(start),
    end: seconds(end),
    text,
  }));
}
