import { stringify as toml } from "smol-toml";
import { type Settings, timeLimit } from "../../runtime/core/settings.js";
import { SETTINGS } from "../settings.js";

const NAME = "localai";
const KEY = SETTINGS.apiKey.variable;
/** Room for a request that runs into its timeout to be reported, and then for the report to arrive. */
const MARGIN_SECONDS = 15;

/** How a host starts this server. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

export interface Host {
  /** Where the snippet goes, and what else the host needs. */
  advice(settings: Settings): string;
  /** What the user must do for the API key to arrive. */
  keyAdvice: string;
  /** `needsKey` asks for this host's way to pass on the key without spelling it out. */
  snippet(launch: Launch, needsKey: boolean): string;
  /** Settings that this host needs changed. */
  adjust?(settings: Settings): Partial<Settings>;
}

const quote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
const json = (value: unknown): string => JSON.stringify(value, null, 2);

function jsonSnippet(section: string, keyText: string, extra = {}): Host["snippet"] {
  return (launch: Launch, needsKey: boolean): string => {
    const env = needsKey ? { ...launch.env, [KEY]: keyText } : launch.env;
    return json({ [section]: { [NAME]: { ...extra, ...launch, env } } });
  };
}

export const HOSTS: Record<string, Host> = {
  "claude-code": {
    advice: () => "Run this in a POSIX shell.",
    keyAdvice: `Set ${KEY} in that shell first.`,
    snippet({ command, args, env }: Launch, needsKey: boolean): string {
      const variables = Object.entries(env).map(([name, value]) => `--env ${name}=${quote(value)}`);
      if (needsKey) variables.push(`--env ${KEY}="$${KEY}"`);
      return `claude mcp add ${NAME} --scope user ${variables.join(" ")} -- ${[command, ...args].map(quote).join(" ")}`;
    },
  },
  "claude-desktop": {
    advice: () => "Merge this into claude_desktop_config.json (Settings > Developer), then restart Claude.",
    keyAdvice: "Replace YOUR-KEY with LocalAI's API key.",
    snippet: jsonSnippet("mcpServers", "YOUR-KEY"),
  },
  vscode: {
    advice: () => "Merge this into .vscode/mcp.json.",
    keyAdvice: `Start VS Code with ${KEY} set.`,
    snippet: jsonSnippet("servers", `\${env:${KEY}}`, { type: "stdio" }),
  },
  cursor: {
    advice: () => "Merge this into ~/.cursor/mcp.json.",
    keyAdvice: `Start Cursor with ${KEY} set.`,
    snippet: jsonSnippet("mcpServers", `\${env:${KEY}}`),
  },
  codex: {
    advice: () => "Add this to ~/.codex/config.toml.",
    keyAdvice: `Start Codex with ${KEY} set.`,
    snippet: (launch, needsKey) =>
      toml({ mcp_servers: { [NAME]: { ...launch, ...(needsKey && { env_vars: [KEY] }) } } }).trim(),
  },
  "llms.py": {
    // It ends our process after every call, so work must be over before we answer.
    adjust: (settings) => ({ waitSeconds: timeLimit("work", settings) + MARGIN_SECONDS }),
    advice: ({ waitSeconds }) =>
      "Merge this into ~/.llms/user/default/fast_mcp/mcp.json. Start llms with " +
      `MCP_TIMEOUT=${waitSeconds + MARGIN_SECONDS}, or it cancels calls and downloads after 60 seconds.`,
    keyAdvice: `Start llms with ${KEY} set.`,
    snippet: jsonSnippet("mcpServers", `$${KEY}`),
  },
  localai: {
    advice: () => "Add this to a model's YAML config. LocalAI runs the command, so it must see these paths.",
    keyAdvice: `The server inherits LocalAI's own ${KEY}, if that is set to a single key. Otherwise use --dotenv.`,
    snippet: (launch) =>
      `mcp:\n  stdio: |\n${json({ mcpServers: { [NAME]: launch } }).replaceAll(/^/gm, "    ")}`,
  },
};
