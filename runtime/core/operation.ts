import type { JsonObject } from "./json.js";
import type { MediaKind } from "./kinds.js";
import type { Effect, ToolFacts } from "./tool.js";

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;
export type Method = (typeof METHODS)[number];

export interface Parameter {
  in: "path" | "query" | "form" | "extra-form" | "body" | "yaml";
  /** LocalAI's name for it, where that differs from ours. */
  wire?: string;
  /**
   * How to send a `/` in a path value: `escaped` where the handler decodes the value, and `literal` where
   * the value takes the rest of the path. On any other route such a value is refused.
   */
  slash?: "escaped" | "literal";
}

export const FILE_FORMS = ["upload", "data-uri", "base64", "vector", "vectors"] as const;

/** What a file argument must hold, and the form in which its endpoint takes it. */
export type FileRule = [kind: MediaKind, form: (typeof FILE_FORMS)[number]];

/** Where the valid values of an argument are listed. */
export interface Choices {
  /** What to call one of them in an error, such as "installed model". */
  noun: string;
  /** The operation that lists them. */
  from: string;
  /** Paths to the valid values in that operation's answer. An empty one means the answer itself. */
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
  /** New rows arrive at that end of LocalAI's list. Either way the newest is shown first. */
  newestFirst?: true;
  newestLast?: true;
  /** The field to order by, where LocalAI's order changes from call to call and would break paging. */
  sortBy?: string;
  /** LocalAI applies `limit` and `offset` itself and gives the total in a header. */
  pagedUpstream?: true;
}

/**
 * What a model can be for, by LocalAI's names. Of several, the first here is a model's main job: a face
 * model also detects objects, and LocalAI guesses "chat" for nearly any GGUF file.
 */
export const MODEL_JOBS = [
  "face_recognition",
  "speaker_recognition",
  "rerank",
  "embeddings",
  "sound_generation",
  "tts",
  "transcript",
  "sound_classification",
  "audio_transform",
  "depth",
  "detection",
  "3d",
  "image",
  "video",
  "vad",
  "diarization",
  "chat",
] as const;

export type ModelJob = (typeof MODEL_JOBS)[number];

/** How an operation runs a model. */
export interface ModelUse {
  /** The paths of the arguments that hold the model and the seed. */
  modelAt: string;
  seedAt?: string;
  /** The kind of model to choose when none is named. */
  job?: ModelJob;
  /** It makes vectors, which mean nothing beside another model's. */
  vectors?: true;
  /** It needs a model that has MCP servers. */
  mcp?: true;
}

export const JOB_KINDS = ["gallery", "agent", "response"] as const;

export interface JobRule {
  kind: (typeof JOB_KINDS)[number];
  /** The field of the answer that holds the job's id. Absent on the operation that reads the job. */
  id?: string;
  /** The operations that read the job and that stop it. */
  poll: string;
  cancel?: string;
}

export const STREAMS = ["chat", "completion", "messages", "responses", "transcription"] as const;
export type StreamFormat = (typeof STREAMS)[number];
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
export interface Operation<Request = JsonObject, Response = unknown, Does extends Effect = Effect>
  extends ToolFacts<Request> {
  effect: Does;
  /** Never set: it only carries the type of LocalAI's answer. */
  response?: Response;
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
  runs?: ModelUse;
  choices?: Record<string, Choices>;
  /** Arguments that must not name an existing item, such as one that LocalAI would overwrite. */
  mustNotExist?: Record<string, Choices>;
  /** LocalAI may run tools or an agent for it unasked, so it is never sent twice. */
  mayAct?: true;
  /** The route answers in JSON, so any other answer comes from a proxy or the wrong address. */
  answersJson?: true;
  /** The format of its server-sent events. */
  stream?: StreamFormat;
  job?: JobRule;
  /** Parts of the answer that cost tokens and say little. `full` brings them back. */
  omit?: string[];
  list?: ListRule;
  /** The answer can hold credentials. They are masked, and the probe of all routes skips this one. */
  holdsSecrets?: true;
  /** The answer holds vectors, which are saved and previewed. */
  vectors?: true;
  /** The LocalAI setting that decides whether the route exists. */
  switch?: (typeof SWITCHES)[number];
  /** What it means when LocalAI finds nothing here, since its own words are often lost. */
  notFound?: { means: string; next?: string };
  /** Said with every answer. */
  note?: string;
}

export function isOperation(tool: ToolFacts): tool is Operation {
  return "path" in tool;
}

/** The routes that do a tool's job, each as `METHOD /path`. */
export function routesOf(tool: ToolFacts): string[] {
  return isOperation(tool) ? [`${tool.method} ${tool.path}`, ...(tool.alsoAt ?? [])] : [];
}
