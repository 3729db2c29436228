import { BACKEND } from "./instance/backends.js";

// biome-ignore lint/suspicious/noExplicitAny: steps read whatever a tool answered
export type Result = any;

/** What the run has found or made so far. `$name` anywhere in a step stands for one of these. */
export type Known = Record<string, unknown>;

/** One tool call, and what must come of it. The live run and test/operations.test.ts both take these. */
export interface Step {
  tool: string;
  input?: object;
  /** What must be known, besides each `$name` in the step. */
  needs?: string[];
  /** The request that must reach LocalAI, as `METHOD /path?query`. */
  sends?: string;
  /** Its JSON body, where that is not simply `input.request`. */
  json?: object;
  /** Its multipart fields. A file stands as its media type in angle brackets. */
  form?: object;
  /** A pattern for the result, which must be ok unless the pattern says otherwise. */
  gives: object;
  mostTokens?: number;
  /** What later steps may use: a path into the result, or a function of it. */
  keeps?: Record<string, string | ((result: Result) => unknown)>;
  /** Leaves slow work running, for the next steps to act on. */
  leavesRunning?: true;
  /** Seconds for which to ask again, where LocalAI catches up in the background. */
  settles?: number;
  /** The inputs of more calls to the same tool, which a second process makes at the same moment. */
  alongside?: object[];
  /** Calls through the command line, with these variables, and perhaps presses Ctrl-C. */
  shell?: { env?: Record<string, string>; interruptsAfterMs?: number };
  /** Files to put in LocalAI's models folder first. This and the next two need an instance that we started. */
  places?: Record<string, string>;
  /** Restarts LocalAI first. */
  restarts?: true;
  /** A pattern for the text of each of these files in the models folder afterwards. `absent` means no file. */
  leaves?: Record<string, unknown>;
  /** Recognises a result that a known fault in LocalAI explains. */
  upstreamFault?: (result: Result) => boolean;
}

export const NAME = "mcp-live";
export const TEXT = /\S/;
export const UUID = /^[0-9a-f-]{36}$/;
export const positive = (value: number) => value > 0;
export const absent = (value: unknown) => value === undefined;
export const nonEmpty = (list?: unknown[]) => Array.isArray(list) && list.length > 0;
export const isList = (value: unknown) => Array.isArray(value);
export const without = (word: string) => (value: unknown) => !JSON.stringify(value ?? "").includes(word);
export const refused = (error: RegExp, status_code?: number) => ({
  ok: false,
  error,
  status_code: status_code ?? absent,
});

/** Adds a config that has no weights, and keeps its name as `$key`. */
export function addConfig(key: string, config: { name: string; [setting: string]: unknown }): Step {
  return {
    tool: "create_model_config",
    input: { request: config, confirm: true },
    sends: "POST /models/import",
    json: { name: /^localai-mcp-/, disabled: true },
    gives: { data: { success: true } },
    keeps: { [key]: () => config.name },
  };
}

/** Has LocalAI read these files, as if the user had written them by hand. */
export function place(places: Record<string, string>): Step {
  return { tool: "reload_models", places, sends: "POST /models/reload", gives: {} };
}

/** The text of a config on the test backend. */
export function configText(name: string, rest = ""): string {
  return `name: ${name}\nbackend: ${BACKEND}\n${rest}`;
}

export function deleteModel(name: string): Step {
  return {
    tool: "delete_model",
    input: { name, confirm: true },
    sends: `POST /models/delete/${name}`,
    gives: { state: "completed" },
  };
}

export function unload(model: string, ...needs: string[]): Step {
  return {
    tool: "shutdown_backend",
    needs,
    input: { request: { model } },
    sends: "POST /backend/shutdown",
    gives: {},
  };
}
