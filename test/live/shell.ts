import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { packagePath } from "../../runtime/core/package.js";
import type { Step } from "./step.js";
import type { CallTool } from "./take-step.js";

/** Calls a tool through the command line, with a step's `shell` settings. The result also has `exit_code`. */
export function shellCall(
  { env, interruptsAfterMs }: NonNullable<Step["shell"]>,
  settings: object,
): CallTool {
  return async (tool, input = {}) => {
    const child = spawn(
      process.execPath,
      [packagePath("dist/cli.cjs"), "call", tool, JSON.stringify(input)],
      {
        env: { ...settings, ...env },
        stdio: ["ignore", "pipe", "ignore"],
      },
    );
    const timer = interruptsAfterMs ? setTimeout(() => child.kill("SIGINT"), interruptsAfterMs) : undefined;
    const [output, [exit_code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    clearTimeout(timer);
    return { ...JSON.parse(output), exit_code };
  };
}
