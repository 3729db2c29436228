import assert from "node:assert/strict";
import { chatRequest, elapsedMs, interleave, type Trial } from "../measure.js";
import { Child, type Command } from "../process.js";
import { type Report, ratio } from "../report.js";
import type { Rig } from "../rig.js";

const SENTENCE = "Please repeat this sentence.";

export async function cli(rig: Rig): Promise<Report> {
  const printing =
    (wanted: string, command: Command): Trial =>
    () =>
      elapsedMs(async () => assert.match(await new Child(command).output(), new RegExp(wanted)));
  const { bare, ...commands } = await interleave(
    {
      bare: printing("^2", rig.node("--print", "1 + 1")),
      "`call chat`": printing(
        SENTENCE,
        rig.ours(["call", "chat", JSON.stringify({ request: chatRequest(SENTENCE) })]),
      ),
      "`tools GOAL`": printing("transcribe_audio", rig.ours(["tools", "transcribe a recording"])),
    },
    rig.repeats(15),
  );
  const rows = Object.entries(commands).map(([command, ms]) => ({
    Command: command,
    "Spawn to exit, ms": ms,
    "Bare Node, ms": bare,
    "Ours / bare": ratio(ms / bare),
  }));
  return { rows };
}
