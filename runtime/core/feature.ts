// What a feature is written against: `hook`, `tool` and the `Context` that both are given.

import type * as z from "zod";
import type { Catalog } from "./catalog.js";
import type { JsonObject } from "./json.js";
import type { MediaKind } from "./kinds.js";
import type { Media } from "./media.js";
import type { Method, Operation } from "./operation.js";
import type { Outcome, SavedFile } from "./outcome.js";
import { portable, type Schema, schemaOf } from "./schema.js";
import type { Settings } from "./settings.js";
import type { ToolFacts } from "./tool.js";
import { type UserFileArguments, userFileArguments, withStandInsOptional } from "./user-files.js";

/** All that a feature can reach, and its only way to LocalAI. Everything but `lookUp` passes policy. */
export interface Context {
  readonly settings: Omit<Settings, "apiKey" | "authToken">;
  readonly catalog: Catalog<Tool>;
  readonly mounts?: Promise<Mounts>;
  readonly folders: Folders;
  readonly signal: AbortSignal;
  /** When to stop waiting and answer `pending`, on the clock of `performance.now()`. */
  readonly deadline: number;
  progress(message: string, percent?: number): void;

  /** Runs an operation with its name checks, hooks and paging. The input is typed, so it is not validated. */
  run<Request extends JsonObject>(operation: Operation<Request>, input: NoInfer<Request>): Promise<Outcome>;
  /** LocalAI's whole answer to a read, for a tool that will show what is in it. */
  read: Read;
  /** The same for a read that only serves a check, which works even when the operator has denied it. */
  lookUp: Read;
  /** Holds one bounded exchange on an operation's WebSocket. */
  openSocket<Request extends JsonObject>(
    operation: Operation<Request>,
    input: NoInfer<Request>,
    exchange: Exchange,
  ): Promise<Outcome<never> & Exchanged>;
  /** Sends a hand-written request under the policy of every operation that its route resolves to. */
  sendRaw(request: RawRequest): Promise<Outcome>;
  /** Calls any tool with arguments that are still to be repaired and validated. */
  callTool(name: string, input: unknown): Promise<Outcome>;
  /** The same for one of many calls whose outcomes will be stored: it shortens nothing and reports no progress. */
  callForStoring(name: string, input: unknown): Promise<Outcome>;

  /** This context with a few seconds' grace after a cancellation, for a few quick steps that must not be left half done. */
  uninterrupted(): Context;

  /** Throws unless the user has agreed. `would` is a verb phrase, such as "erase the prompt". */
  requireConsent(would: string, input: JsonObject): void;
  /** Finds a file argument in any of its forms. Errors name `field`. */
  readFile(field: string, reference: string, kind: MediaKind): Promise<Media>;
  /** The same for a file that will not be sent as it is, so one on disk may be of any size. */
  findFile(field: string, reference: string, kind: MediaKind): Promise<Media>;
  /** A file argument that stands for this media in `next` or `run`. It is not read or counted again. */
  referTo(media: Media): string;
  /** Saves into the output folder. */
  saveFile(chunks: Iterable<Buffer> | AsyncIterable<Buffer>, mimeType?: string): Promise<SavedFile>;
  /** A new path for a file that is only needed on the way. The file is removed when the tool has run. */
  scratchPath(extension: string): Promise<string>;
}

/** Where the user's files are. */
export interface Folders {
  /** The folders that may be read, in the order that a relative path tries them. The output folder is last. */
  roots: string[];
  /** The names in the output folder must stay secret, since only they keep one client's files from another. */
  hidesOutputs?: boolean;
  /** Told when a file was found under another name than the one given. */
  onNearMiss?(note: string): void;
}

/** Go writes an empty list or map as null, so any answer may be that. */
type Read = <Request extends JsonObject, Response>(
  operation: Operation<Request, Response, "read">,
  input: NoInfer<Request>,
) => Promise<Response | null>;

/** LocalAI's sockets never say that they are done, so the caller bounds each exchange. */
export interface Exchange {
  frames?: (string | Buffer)[];
  mostMessages: number;
  timeoutSeconds?: number;
  /** Takes a frame of audio, and says whether the exchange now has all that it came for. */
  onAudio?(frame: Buffer): boolean;
}

export interface Exchanged {
  message_count: number;
  ended_by: "complete" | "timeout" | "closed" | "broken";
  messages: unknown[];
}

export interface RawRequest extends JsonObject {
  method: Method;
  path: string;
  query?: JsonObject;
  body?: unknown;
  extra_headers?: Record<string, string>;
  timeout_seconds?: number;
}

/** Other MCP servers, whose tools join the catalog some time after start-up. */
export interface Mounts {
  /** Waits until it is known which tool a name means, and whether the deny list lets it run. */
  prepareFor(name: string, signal: AbortSignal): Promise<void>;
  /** Waits briefly for the servers, and names those whose tools are still missing. */
  discover(signal: AbortSignal): Promise<{ missing_servers: string } | undefined>;
  /** Waits until every server has answered or timed out. */
  settled(): Promise<void>;
  health(signal: AbortSignal): Promise<MountsHealth>;
  close(): Promise<void>;
}

export interface MountsHealth {
  mounted_servers: { name: string; state: string; reason?: string; tools?: number; overridden?: string[] }[];
  settings_error?: string;
}

/** Builds, event by event, the answer that the request would have had without streaming. */
export interface StreamReducer {
  /** Returns false for an event that has no place in the answer. */
  add(event: JsonObject): boolean;
  /** Whether the stream reached its proper end. Throws when its last event reported a failure. */
  finished(sawDone: boolean): boolean;
  /** The answer so far. */
  answer(): unknown;
}

/** Advice for the model that names particular operations. */
export interface Guidance {
  instructions: string;
  whenBackendFails: string;
  whenModelIsUnsuited: string;
}

export interface Prompt {
  name: string;
  title: string;
  description: string;
  /** Each argument's name, and what it means. */
  arguments: Record<string, string>;
  text: string;
}

/** Calls the next hook, or LocalAI after the last. A failure comes back as an outcome. */
export type Next<Request = JsonObject, Response = unknown> = (input: Request) => Promise<Outcome<Response>>;

export type Wrap<Request = JsonObject, Response = unknown> = (
  input: Request,
  next: Next<Request, Response>,
  context: Context,
) => Promise<Outcome>;

/**
 * Looks up what this very call would do, as a verb phrase, for the user to agree to. It runs only while
 * their consent is missing, and takes the place of the tool's general `confirm` phrase.
 */
export type Would<Request = JsonObject> = (input: Request, context: Context) => Promise<string>;

/** Wraps a whole call of a tool. Its arguments are repaired but not yet validated, which `next` does. */
export type Around = (tool: Tool, input: JsonObject, next: Next, context: Context) => Promise<Outcome>;

export interface Hook {
  operationName: string;
  wrap: Wrap;
  would?: Would;
}

/** Wraps one operation. It sees valid arguments, and its outcome is then paged, masked and fitted. */
export function hook<Request extends JsonObject, Response>(
  { name }: Operation<Request, Response>,
  wrap: NoInfer<Wrap<Request, Response>>,
  would?: NoInfer<Would<Request>>,
): Hook {
  // The pipeline calls these only with arguments that passed this operation's validator.
  return { operationName: name, wrap: wrap as unknown as Wrap, would: would as Would | undefined };
}

/** A tool written by hand, because it combines operations or serves the catalog itself. */
export interface Helper extends ToolFacts {
  run(input: JsonObject, context: Context): Promise<Outcome>;
  would?(input: JsonObject, context: Context): Promise<string>;
}

export type Tool = Operation | Helper;

interface Definition<Input extends z.ZodObject, Result>
  extends Omit<ToolFacts, "validator" | "inputSchema" | "advertisedSchema"> {
  input: Input;
  /** Arguments that are accepted but not shown to hosts. */
  unadvertised?: (keyof z.input<Input> | keyof UserFileArguments)[];
  run(input: z.input<Input>, context: Context): Promise<Result>;
  would?(input: z.input<Input>, context: Context): Promise<string>;
}

/** Defines a helper. Its argument type, its check and the schema that hosts see all come from `input`. */
export function tool<Input extends z.ZodObject, Result extends Outcome>({
  input,
  unadvertised = [],
  ...definition
}: Definition<Input, Result>): Helper {
  let schema: Schema | undefined;
  const validator = (): z.ZodObject => input.extend(userFileArguments(definition.userFiles ?? {})).strict();
  return {
    ...definition,
    validator,
    // Getters, so that start-up converts only the schemas of the tools that it lists.
    get inputSchema(): Schema {
      schema ??= schemaOf(validator());
      return schema;
    },
    get advertisedSchema(): Schema {
      const shown = Object.entries(this.inputSchema.properties ?? {}).filter(
        ([name]) => !unadvertised.includes(name),
      );
      const advertised = portable({ ...this.inputSchema, properties: Object.fromEntries(shown) });
      return withStandInsOptional(advertised, definition.userFiles);
    },
  };
}
