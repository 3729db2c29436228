import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Health } from "../../features/monitoring/health.js";
import type { Drift } from "../../features/monitoring/schema-audit.js";
import type { MountsHealth } from "../../runtime/core/feature.js";
import { messageOf } from "../../runtime/core/outcome.js";
import type { Settings } from "../../runtime/core/settings.js";
import { unguessable, writeAtomically } from "../../runtime/files/outputs.js";
import { callTool } from "../../runtime/pipeline/call.js";
import type { Services } from "../../runtime/pipeline/services.js";
import { catalogFor } from "../wiring.js";
import { EXIT, type Invocation } from "./invocation.js";
import { columns, print } from "./print.js";
import { withServices } from "./session.js";

const OLDEST_LOCALAI = "4.9";
const LONGEST_CHECK_SECONDS = 15;
const MOST_ROUTES_SHOWN = 5;

type Finding = [verdict: "ok" | "warn" | "FAIL", subject: string, text: string];

export async function doctor({ settings }: Invocation): Promise<number> {
  const requestTimeout = Math.min(settings.requestTimeout, LONGEST_CHECK_SECONDS);
  const findings = [
    exposure(settings),
    await outputFolder(settings),
    ...(await fileRoot(settings)),
    ...(await withServices({ ...settings, requestTimeout }, check)),
  ];
  await print(
    columns(findings.map(([verdict, subject, text]) => [`${verdict.padEnd(4)}  ${subject}`, text])),
  );
  return findings.some(([verdict]) => verdict === "FAIL") ? EXIT.failed : EXIT.ok;
}

function exposure(settings: Settings): Finding {
  const { listed, hidden } = catalogFor(settings);
  const mode = settings.readOnly ? ", read-only" : "";
  return ["ok", "Settings", `${listed.length} tools listed, ${hidden.length} more through search${mode}.`];
}

async function outputFolder({ outputDir }: Settings): Promise<Finding> {
  try {
    await rm(join(outputDir, await writeAtomically(outputDir, "", () => `doctor-${unguessable()}`)));
    return ["ok", "Output", `${outputDir} can be written.`];
  } catch (error) {
    return ["FAIL", "Output", messageOf(error)];
  }
}

async function fileRoot({ fileRoot: root }: Settings): Promise<Finding[]> {
  if (!root) return [];
  const isFolder = (await stat(root).catch(() => undefined))?.isDirectory();
  if (isFolder) return [["ok", "Files", `Read from ${root}.`]];
  return [["FAIL", "Files", `${root} is not a folder. Make it, or change LOCALAI_MCP_FILE_ROOT.`]];
}

async function check(services: Services): Promise<Finding[]> {
  await (await services.mounts)?.settled();
  const health = (await callTool(services, "server_health", {})) as Health & Partial<MountsHealth>;
  return [...(await localai(health, services)), ...mounted(health)];
}

function mounted({ mounted_servers = [], settings_error }: Partial<MountsHealth>): Finding[] {
  const servers = mounted_servers.map(({ name, state, reason, tools }): Finding => {
    if (state === "ready") return ["ok", "Mounted", `${name}: ${tools} tools.`];
    return [state === "failed" ? "FAIL" : "warn", "Mounted", `${name}: ${state}. ${reason ?? ""}`];
  });
  return settings_error ? [...servers, ["FAIL", "Mounted", settings_error]] : servers;
}

async function localai(health: Health, services: Services): Promise<Finding[]> {
  const { baseUrl, apiKey } = services.settings;
  const reached: Finding = ["ok", "Address", `${baseUrl} answers.`];
  if (!health.ok) {
    const { status_code: status, error } = health;
    if (status === 401 || status === 403) return [reached, ["FAIL", "Key", error]];
    const notLocalAi = `${baseUrl} answers, but not as LocalAI. Check LOCALAI_BASE_URL.`;
    return [["FAIL", "Address", status === 404 ? notLocalAi : error]];
  }

  const { system, models } = health;
  const { drift } = (await callTool(services, "schema_audit", {})) as { drift?: Drift };
  return [
    reached,
    system.error
      ? ["warn", "Key", `Administration may not work. ${system.error}`]
      : ["ok", "Key", apiKey ? "Accepted." : "None is set, and none is needed."],
    version(system.version),
    models.count
      ? ["ok", "Models", `${models.count} installed.`]
      : ["warn", "Models", "None is installed. See: localai-mcp tools install a model"],
    ...(drift ? routes(drift) : []),
  ];
}

function version(text = ""): Finding {
  const [number] = /^v?\d+\.\d+/.exec(text) ?? [];
  if (!number) return ["warn", "Version", `LocalAI names no release. Use v${OLDEST_LOCALAI} or later.`];
  return number.replace("v", "").localeCompare(OLDEST_LOCALAI, "en", { numeric: true }) < 0
    ? [
        "warn",
        "Version",
        `${text} is older than v${OLDEST_LOCALAI}, so some tools will fail. Upgrade LocalAI.`,
      ]
    : ["ok", "Version", text];
}

function routes(drift: Drift): Finding[] {
  if (!drift.checked) return [["warn", "API", `Not compared. ${drift.reason}`]];
  const differences: [string[], string, string][] = [
    [drift.missing_on_server, "LocalAI lacks", "Upgrade LocalAI to use their tools."],
    [drift.only_on_server, "No tool covers", "raw_request reaches them; a newer localai-mcp may have tools."],
  ];
  const findings = differences
    .filter(([list]) => list.length > 0)
    .map(([list, what, remedy]): Finding => {
      const more = list.length > MOST_ROUTES_SHOWN ? ` and ${list.length - MOST_ROUTES_SHOWN} more` : "";
      return ["warn", "API", `${what} ${list.slice(0, MOST_ROUTES_SHOWN).join(", ")}${more}. ${remedy}`];
    });
  return findings.length > 0
    ? findings
    : [["ok", "API", "LocalAI documents the routes that the tools cover."]];
}
