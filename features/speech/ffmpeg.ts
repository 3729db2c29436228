// The only place that starts ffmpeg. It reads the one file that it is given, and nothing else.

import { spawn } from "node:child_process";
import { stat, writeFile } from "node:fs/promises";
import { parse } from "node:path";
import { createInterface } from "node:readline";
import type { Context } from "../../runtime/core/feature.js";
import { Turns } from "../../runtime/core/limits.js";
import { Media } from "../../runtime/core/media.js";
import { clip, Failure } from "../../runtime/core/outcome.js";

/** Formats that hold their own sound. A playlist or script names other files, so none is listed. */
const FORMATS =
  "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dts,eac3,flac,flv,gif,matroska,mov,mp3,mpeg,mpegts,ogg,w64,wav,wv";
const QUIETLY = ["-nostdin", "-hide_banner", "-nostats", "-loglevel", "level+info"];

/** A decoder idles for as long as a model works on its output, so conversions have a queue of their own. */
const decoders = new Turns(4);
const converters = new Turns(2);
const programsThatRan = new Set<string>();

export const INSTALL_FFMPEG =
  "Install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or set LOCALAI_MCP_FFMPEG to its path.";

/** What ffmpeg has said about its input so far. */
export interface Findings {
  /** The length that the file claims. */
  seconds?: number;
  firstError?: string;
}

export interface Target {
  extension: string;
  mimeType: string;
  options: string[];
  /** Seconds into the input at which to begin. ffmpeg jumps there, without decoding what comes before. */
  from?: number;
}

export async function hasFfmpeg({ settings: { ffmpeg } }: Context): Promise<boolean> {
  if (programsThatRan.has(ffmpeg)) return true;
  const runs = await new Promise<boolean>((resolve) => {
    spawn(ffmpeg, ["-version"], { stdio: "ignore", windowsHide: true, timeout: 30_000 })
      .on("error", () => resolve(false))
      .on("close", (code) => resolve(code === 0));
  });
  if (runs) programsThatRan.add(ffmpeg);
  return runs;
}

export async function requireFfmpeg(context: Context): Promise<void> {
  if (await hasFfmpeg(context)) return;
  throw new Failure(`Cutting or converting media needs ffmpeg, which could not be run. ${INSTALL_FFMPEG}`);
}

/** What ffmpeg writes with these output options. It works only as fast as the chunks are taken. */
export function decode(
  media: Media,
  options: string[],
  findings: Findings,
  context: Context,
): AsyncGenerator<Buffer> {
  return run(decoders, media, { output: [...options, "pipe:1"] }, findings, context);
}

/** A copy in another form, which lasts until the tool has run. */
export async function convert(media: Media, target: Target, context: Context): Promise<Media> {
  const path = await context.scratchPath(target.extension);
  // Nothing comes through the pipe, so the first step is the last.
  await run(
    converters,
    media,
    { ...target, output: [...target.options, `file:${path}`] },
    {},
    context,
  ).next();
  const name = `${parse(media.name).name}.${target.extension}`;
  // Asked for a frame past the end, ffmpeg succeeds and writes nothing.
  const { size } = await stat(path).catch(() =>
    Promise.reject(new Failure(`${media.name} ends before that time.`)),
  );
  return new Media(name, target.mimeType, size, path);
}

async function* run(
  queue: Turns,
  media: Media,
  { output, from }: { output: string[]; from?: number },
  findings: Findings,
  context: Context,
): AsyncGenerator<Buffer> {
  await requireFfmpeg(context);
  const { settings, signal } = context;
  // An MP4 may have its index at the end, so ffmpeg needs a file that it can seek in.
  const path = media.path ?? (await context.scratchPath("bin"));
  if (!media.path) await writeFile(path, await media.bytes());
  const input = ["-protocol_whitelist", "file", "-format_whitelist", FORMATS, "-i", `file:${path}`];

  const endTurn = await queue.take(signal);
  const child = spawn(
    settings.ffmpeg,
    [...QUIETLY, ...(from ? ["-ss", from.toFixed(3)] : []), ...input, ...output],
    {
      signal,
      killSignal: "SIGKILL",
      windowsHide: true,
    },
  );
  const ended = new Promise<number | null>((resolve) => {
    child.on("error", () => resolve(null)).on("close", resolve);
  }).finally(endTurn);
  createInterface({ input: child.stderr }).on("line", (line) => takeNote(line, findings));
  try {
    yield* child.stdout;
    const code = await ended;
    signal.throwIfAborted();
    if (code !== 0) throw new Failure(explain(media, findings.firstError?.replace(`file:${path}: `, "")));
  } finally {
    child.kill("SIGKILL");
    await ended;
  }
}

function takeNote(line: string, findings: Findings): void {
  const [, hours, minutes, seconds] = /^\[info\] +Duration: (\d+):(\d+):([\d.]+)/.exec(line) ?? [];
  if (seconds) findings.seconds = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  findings.firstError ??= /\[(?:error|fatal)\] (.+)/.exec(line)?.[1];
}

function explain({ name }: Media, error = "it was stopped"): string {
  if (/^Stream map/.test(error)) return `${name} has no ${error.includes("0:V") ? "video" : "sound"}.`;
  if (/not on whitelist/.test(error))
    return `${name} is no recording or video in a format that is read here.`;
  return `ffmpeg could not convert ${name}: ${clip(error.replace(/\.$/, ""), 200)}.`;
}
