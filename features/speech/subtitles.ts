// Timed lines of speech as text, in each of LocalAI's formats.

export interface Line {
  start: number;
  end: number;
  text: string;
  speaker?: string;
}

/** Lines with no words are left out. Nothing in a line's text can end its cue or pass for markup. */
export function subtitles(segments: Line[], format: "srt" | "vtt"): string {
  const cues = segments
    .filter(({ text }) => text.trim())
    .map(({ start, end, text, speaker }, index) => {
      const times = [start, Math.max(start, end)].map((time) =>
        timestamp(time, format === "srt" ? "," : "."),
      );
      const words = text
        .split(/[\r\n]+/)
        .flatMap((line) => line.trim() || [])
        .join("\n");
      const name = speaker && inOneLine(speaker);
      return format === "srt"
        ? `${index + 1}\n${times.join(" --> ")}\n${escapeSrt(labelled(words, name))}\n`
        : `${times.join(" --> ")}\n${name ? `<v ${escapeVtt(name)}>` : ""}${escapeVtt(words)}\n`;
    });
  return (format === "vtt" ? ["WEBVTT\n", ...cues] : cues).join("\n");
}

export function plainLines(segments: Line[]): string {
  return segments.map(({ text, speaker }) => labelled(inOneLine(text), speaker)).join("\n");
}

/** LRC, with the colon before the hundredths that LocalAI writes for a short recording. */
export function lyrics(segments: Line[]): string {
  const lines = segments.map((segment) => {
    const hundredths = Math.floor(Math.round(segment.start * 1000) / 10);
    const time = [hundredths / 6000, (hundredths / 100) % 60, hundredths % 100].map(twoDigits).join(":");
    return `[${time}] ${plainLines([segment])}`;
  });
  return ["[by:LocalAI]", "[re:LocalAI]", "", ...lines].join("\n");
}

/** Such as 01:02:03. */
export function clock(seconds: number): string {
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(twoDigits).join(":");
}

function timestamp(seconds: number, point: string): string {
  const milliseconds = Math.max(0, Math.round(seconds * 1000));
  return clock(Math.floor(milliseconds / 1000)) + point + String(milliseconds % 1000).padStart(3, "0");
}

function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, "0");
}

function labelled(text: string, speaker: string | undefined): string {
  return speaker ? `${speaker}: ${text}` : text;
}

function inOneLine(text: string): string {
  return text.replaceAll(/\s+/g, " ").trim();
}

function escapeVtt(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** SRT has no escapes. An invisible word joiner breaks up what players would take for a time, tag or style. */
function escapeSrt(text: string): string {
  return text.replaceAll(/--(?=>)|<(?=[/a-z])|\{(?=\\)/gi, "$&\u2060");
}
