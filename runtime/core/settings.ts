import envPaths from "env-paths";

/** What the operator chose. app/settings.ts reads and checks these, and docs/settings.md explains each. */
export type Settings = {
  baseUrl: string;
  apiKey: string;
  /** Each as `job=model`. */
  defaultModels: string[];

  exposedTools: string[];
  readOnly: boolean;
  denyTools: string[];
  confirm: "argument" | "elicit" | "off";
  allowCommandConfigs: boolean;

  // Times are in seconds.
  /** Infinity when the operator has set none. `timeLimit` gives the limit that then applies. */
  requestTimeout: number;
  connectTimeout: number;
  waitSeconds: number;
  maxConcurrentCalls: number;
  maxUploadBytes: number;
  maxResponseBytes: number;

  inlineBinaryLimit: number;
  saveBinary: boolean;
  outputDir: string;
  fileRoot: string;
  fileUrlHosts: string[];
  ffmpeg: string;

  // Mounted servers.
  servers: string;
  serverTimeout: number;
  logServerErrors: boolean;

  // Serving over HTTP.
  workers: number;
  host: string;
  port: number;
  path: string;
  authToken: string;
  allowUnauthenticated: boolean;
  shareOutputs: boolean;
  allowedHosts: string[];
  allowedOrigins: string[];
};

export type Environment = Record<string, string | undefined>;

/** Node's timers overflow a little above this, and then fire at once. */
export const LONGEST_TIMER_SECONDS = 2_000_000;

/** A `read` only fetches what exists. `work` may load or run a model, which on a CPU can take hours. */
export const DEFAULT_TIME_LIMITS = { read: 300, work: 12 * 60 * 60 };
export type Pace = keyof typeof DEFAULT_TIME_LIMITS;

/** The seconds that one request may take in all. */
export function timeLimit(pace: Pace, { requestTimeout }: Pick<Settings, "requestTimeout">): number {
  return Number.isFinite(requestTimeout) ? requestTimeout : DEFAULT_TIME_LIMITS[pace];
}

export function dataFolder(): string {
  return envPaths("localai-mcp", { suffix: "" }).data;
}
