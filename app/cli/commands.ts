import { config as configureZod } from "zod";
import type { Invocation } from "./invocation.js";

export interface Command {
  summary: string;
  operands?: string;
  mostOperands?: number;
  /** Flags without a value that only this command takes, and what each does. */
  switches?: Record<string, string>;
  /** Resolves to the exit code, or to nothing for success. Each command's code is loaded only when it runs. */
  run(invocation: Invocation): Promise<unknown>;
}

const stdio: Command = {
  summary: "Serve MCP over standard input and output. The default.",
  async run(invocation): Promise<void> {
    // Zod compiles code for each schema on its first use. One host sends too few messages to repay that.
    configureZod({ jitless: true });
    return (await import("./stdio.js")).stdio(invocation);
  },
};

export const COMMANDS = {
  stdio,
  serve: {
    summary: "Serve MCP over Streamable HTTP.",
    run: async ({ settings }) => (await import("./serve.js")).serve(settings),
  },
  doctor: {
    summary: "Check the settings and LocalAI, and say how to mend what is wrong.",
    run: async (invocation) => (await import("./doctor.js")).doctor(invocation),
  },
  tools: {
    summary: "List the tools, find some for a goal, or show one's arguments.",
    operands: "[GOAL | NAME]",
    mostOperands: Number.POSITIVE_INFINITY,
    switches: { json: "Print what a model would get." },
    run: async (invocation) => (await import("./tools.js")).tools(invocation),
  },
  call: {
    summary: "Run a tool to its end and print the result as JSON.",
    operands: "NAME [JSON | -]",
    mostOperands: 2,
    switches: { yes: "Agree to a call that needs confirming." },
    run: async (invocation) => (await import("./call.js")).call(invocation),
  },
  config: {
    summary: "Print the snippet that adds this server to a host.",
    operands: "HOST",
    mostOperands: 1,
    run: async (invocation) => (await import("./config.js")).config(invocation),
  },
  "mcp-server": { ...stdio, summary: "The same as stdio, for arguments written for local-ai." },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
