import type { operations } from "../../generated/catalog.js";
import type { Services } from "../pipeline/services.js";
import type { JsonObject } from "./json.js";
import type { Operation } from "./operation.js";
import type { Outcome } from "./outcome.js";
import { portable, type Schema } from "./schema.js";

export type Effect = "read" | "generate" | "change" | "destroy";

/** What policy needs to know about a tool. */
export interface Guarded {
  name: string;
  effect: Effect;
  /** What the call would do, as a verb phrase. A tool that has this needs the user's yes. */
  confirm?: string;
  revealsSecret?: true;
  /** Arguments that make a reading or generating call change something. */
  sideDoors?: string[];
  /** Arguments that are never passed on, each with the reason. */
  refuses?: Record<string, string>;
  /** Arguments that name a model config which LocalAI would download, and which we so cannot inspect. */
  remoteConfigs?: Record<string, "always" | "if-yaml">;
  /** The MCP server whose tool this is. That server checks the arguments, and its schema is only shown. */
  mountedFrom?: string;
}

export interface ToolFacts extends Guarded {
  description: string;
  groups: string[];
  /** Other names that calls, search and the exposure settings accept. */
  aliases?: string[];
  /** What people say when they want this tool. Only search reads it. */
  words?: string[];
  listed?: "by-default" | "always";
  /** Everything the tool accepts. */
  inputSchema: Schema;
  /** What hosts are shown: the fields people use, in the portable subset. */
  advertisedSchema: Schema;
  /** The argument that holds the JSON body. */
  wrapper?: string;
  /** Names that callers know an argument by from elsewhere, each with the argument's path here. */
  otherNames?: Record<string, string>;
  makes?: "image" | "audio" | "video" | "mesh";
  /** The answer is a model's words, or was masked already, so masking would only damage it. */
  verbatim?: true;
  /** The arguments pick what really runs, and the tool applies that target's policy. */
  dispatches?: true;
}

/** A tool written by hand, because it combines operations or serves the catalog itself. */
export interface Helper<Arguments = never> extends ToolFacts {
  run(input: Arguments, call: Call): Promise<Outcome>;
}

export type Tool = Operation | Helper;

/** Whoever asked for a call: an MCP request, or the command line. */
export interface Caller {
  signal?: AbortSignal;
  onProgress?(message: string, percent?: number): void;
  /** Set when the host can ask the user itself. It then counts instead of the `confirm` argument. */
  consent?: "unasked" | "given" | "refused";
}

/** One call on its way through the pipeline. */
export interface Call extends Services, Pick<Caller, "consent"> {
  signal: AbortSignal;
  /** When to stop waiting and answer `pending`, on the clock of `performance.now()`. */
  deadline: number;
  progress(message: string, percent?: number): void;
  /** Runs another tool through the whole path, policy included. */
  invoke(name: string, input: unknown, consent?: Caller["consent"]): Promise<Outcome>;
  /** LocalAI's answer as it came, unshaped and unmasked, for the runtime's own use. */
  fetch<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Output<Name> | null>;
}

export type OperationName = keyof typeof operations;
type TypesOf<Name extends OperationName> = NonNullable<(typeof operations)[Name]["types"]>;
export type Input<Name extends OperationName> = TypesOf<Name>["request"];
export type Output<Name extends OperationName> = TypesOf<Name>["response"];

type HelperDefinition<Arguments> = Omit<Helper<Arguments>, "inputSchema" | "advertisedSchema"> & {
  properties?: Record<string, Schema>;
  required?: string[];
  unadvertised?: string[];
};

export const CONFIRM_ARGUMENT: Schema = { type: "boolean", description: "true once the user has agreed" };

export function defineHelper<Arguments = JsonObject>({
  properties = {},
  required,
  unadvertised = [],
  ...helper
}: HelperDefinition<Arguments>): Helper<Arguments> {
  const inputSchema: Schema = { type: "object", properties, required, additionalProperties: false };
  const shown = Object.entries(properties).filter(([name]) => !unadvertised.includes(name));
  const advertisedSchema = portable({ ...inputSchema, properties: Object.fromEntries(shown) });
  return { ...helper, inputSchema, advertisedSchema };
}

export function changesNothing({ effect }: Guarded): boolean {
  return effect === "read" || effect === "generate";
}
