import type { ZodType } from "zod";
import type { JsonObject } from "./json.js";
import type { MadeKind } from "./kinds.js";
import type { Schema } from "./schema.js";
import type { UserFiles } from "./user-files.js";
import type { View } from "./view-contract.js";

export type Effect = "read" | "generate" | "change" | "destroy";

/** What policy needs to know about a tool. */
export interface PolicyFacts {
  name: string;
  effect: Effect;
  /** What the call would do, as a verb phrase. A tool that has this needs the user's consent. */
  confirm?: string;
  revealsSecret?: true;
  /** Arguments that make a reading or generating call change something. */
  sideDoors?: string[];
  /** Arguments that are never passed on, each with the reason. */
  refuses?: Record<string, string>;
  /** Arguments that name a model config for LocalAI to download, which we therefore cannot inspect. */
  remoteConfigs?: Record<string, "always" | "if-yaml">;
  /** The MCP server whose tool this is. That server checks the arguments; we only show its schema. */
  mountedFrom?: string;
}

/** What every tool has, whether it is generated, written by hand or mounted. */
export interface ToolFacts<Input = JsonObject> extends PolicyFacts {
  description: string;
  groups: string[];
  /** Other names that calls, search and the exposure settings accept. */
  aliases?: string[];
  /** Search phrases of a mounted tool. Those of our own tools are in codegen/search-phrases.yaml. */
  words?: string[];
  /** The main tool for the same job, which search puts first. */
  sameAs?: string;
  listed?: "by-default" | "always";
  /** Builds the check of the arguments. A function, so that start-up builds none. */
  validator(): ZodType<Input>;
  /** The same rules as JSON Schema. Repairs, search and the reference read this form. */
  inputSchema: Schema;
  /** What hosts are shown: the fields that people use, in a subset of JSON Schema that every host takes. */
  advertisedSchema: Schema;
  /** The argument that holds the JSON body. */
  wrapper?: string;
  /** Names that callers know an argument by from elsewhere, each with the argument's path here. */
  otherNames?: Record<string, string>;
  makes?: MadeKind;
  userFiles?: UserFiles;
  /** The page that shows the result. A tool that `makes` media has one without saying so. */
  view?: View;
  /** The answer is a model's words, or is masked already, so masking would only damage it. */
  verbatim?: true;
  /** The arguments choose what really runs, so policy applies to that and not to this tool. */
  dispatches?: true;
  /** It checks on work or stops it, or leads to a tool that does, so the limit on calls leaves room for it. */
  runsWhenBusy?: true;
}

export function changesNothing({ effect }: PolicyFacts): boolean {
  return effect === "read" || effect === "generate";
}

export function isAllowedWhenReadOnly(tool: PolicyFacts): boolean {
  return changesNothing(tool) && !tool.revealsSecret;
}

/** Only such a tool may be sent without policy, to poll a job or to list the valid names. */
export function isPlainRead({ effect, confirm }: Pick<PolicyFacts, "effect" | "confirm">): boolean {
  return effect === "read" && !confirm;
}

/** The user's answer, where the host can ask them itself. It then counts instead of the `confirm` argument. */
export type Consent = "unasked" | "given" | "refused";
