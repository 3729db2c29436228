import type { JsonObject } from "./json.js";
import type { ToolFacts } from "./tool.js";

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;
export type Method = (typeof METHODS)[number];

export interface Parameter {
  in: "path" | "query" | "form" | "extra-form" | "body";
  /** LocalAI's name for it, where that differs from ours. */
  wire?: string;
  /**
   * How a `/` in a path value arrives: `escaped` where the handler decodes the value, `literal` where
   * the value takes the rest of the path. Elsewhere it cannot.
   */
  slash?: "escaped" | "literal";
}

export const MEDIA_KINDS = ["image", "audio", "video", "mesh", "any"] as const;
export const FILE_FORMS = ["upload", "data-uri", "base64", "samples", "vector", "vectors"] as const;

/** What a file argument must hold, and the form in which its endpoint takes it. */
export type FileRule = [kind: (typeof MEDIA_KINDS)[number], form: (typeof FILE_FORMS)[number]];

/** Where the valid values of an argument are listed. */
export interface Choices {
  noun: string;
  from: string;
  /** Paths to the valid values in that operation's answer. */
  at: string[];
  /** Whether LocalAI is asked before the call, or only to explain its failure. */
  check: "before" | "after";
}

export interface ListRule {
  /** The field that holds the rows, when the answer is not the list itself. */
  at?: string;
  /** The rows come as a map, and each key goes into this field. */
  key?: string;
  /** The fields a row keeps unless `full` is asked for. */
  keep?: string[];
  /** The fields that `query` looks in, weightiest first. */
  search?: string[];
  /** Argument name to the field that it must equal. */
  filters?: Record<string, string>;
  pageSize: number;
  newestLast?: true;
  /** The field to order by, where LocalAI's order changes from call to call and would break paging. */
  sortBy?: string;
  /** LocalAI applies `limit` and `offset` itself and gives the total in a header. */
  pagedUpstream?: true;
}

export const JOB_KINDS = ["gallery", "agent", "response"] as const;

export interface JobRule {
  kind: (typeof JOB_KINDS)[number];
  /** The field of the answer that holds the job's id. Absent on the operation that reads the job. */
  id?: string;
  poll: string;
  cancel?: string;
}

export const ADAPTERS = ["image", "schedule"] as const;
export const CONVERSATIONS = ["chat", "messages", "responses"] as const;
export const STREAMS = ["chat", "completion", "messages", "responses", "transcription"] as const;
export const SOCKETS = ["log-tail", "audio-transform"] as const;
export const SHAPES = ["metric-lines", "plain-text", "without-empty"] as const;
export const SWITCHES = [
  "gallery",
  "mcp",
  "webui",
  "distributed",
  "standalone",
  "metrics",
  "agents",
] as const;

/** One LocalAI route as a tool: facts only. The runtime gives each field its behaviour. */
export interface Operation extends ToolFacts {
  method: Method;
  path: string;
  /** The path in LocalAI's Swagger, which is not always the one served. Absent when undocumented. */
  documentedPath?: string;
  /** Other routes that do the same job, and so fall under the same policy. */
  alsoAt?: string[];
  parameters: Record<string, Parameter>;
  /** Body fields of which a call needs at least one. */
  needsOneOf?: string[];
  /** Query parameters that are sent unless an argument gives them. */
  defaultQuery?: JsonObject;
  files?: Record<string, FileRule>;
  choices?: Record<string, Choices>;
  /** Arguments that must not name an existing item, such as one that LocalAI would overwrite. */
  unused?: Record<string, Choices>;
  adapter?: (typeof ADAPTERS)[number];
  /** The format of the messages in the body, whose parts may hold files. */
  conversation?: (typeof CONVERSATIONS)[number];
  /** The body patches a model's config, and this operation lists the settings that it may hold. */
  configFields?: string;
  /** The operation that reads what this one replaces, so that fields not given can be kept. */
  keepsFrom?: string;
  /** What stops LocalAI from acting unasked, in read-only mode. */
  whenReadOnly?: {
    /** Body fields that are sent when the caller gave the first of them no value. */
    fill: JsonObject;
    unused: Record<string, Choices>;
  };
  /** The image operation that redoes an inpainting whose file LocalAI then fails to serve. */
  repaintWith?: string;
  /** Anything else from a route that answers in JSON is not LocalAI speaking. */
  answersJson?: true;
  stream?: (typeof STREAMS)[number];
  socket?: (typeof SOCKETS)[number];
  job?: JobRule;
  /** Parts of the answer that cost tokens and say little. `full` brings them back. */
  omit?: string[];
  shape?: (typeof SHAPES)[number];
  list?: ListRule;
  /** The answer can hold credentials. They are masked, and probes stay away all the same. */
  holdsSecrets?: true;
  /** The answer holds vectors, which are saved and previewed. */
  vectors?: true;
  /** The LocalAI setting that decides whether the route exists. */
  switch?: (typeof SWITCHES)[number];
  /** What it means when LocalAI finds nothing here, since its own words are often lost. */
  notFound?: string;
  /** Said with every answer. */
  note?: string;
}

/** An operation with the types of its arguments and of LocalAI's answer. */
export interface TypedOperation<Request, Response> extends Operation {
  /** Never set: it only carries the types. */
  types?: { request: Request; response: Response };
}

/** Its `inputSchema` is its validator too, compiled when the operation is first called. */
export function defineOperation<Request, Response>(operation: Operation): TypedOperation<Request, Response> {
  return operation;
}
