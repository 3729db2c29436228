import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isLoopback } from "../core/addresses.js";
import type { Settings } from "../core/settings.js";

export interface Rejection {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

/** Keeps web pages out, whether they call from their own origin or use DNS rebinding. */
export function refuseHostOrOrigin(
  { headers: { host = "", origin } }: IncomingMessage,
  settings: Settings,
): Rejection | undefined {
  const hostname = host.toLowerCase().replace(/:\d+$/, "");
  const { allowedHosts } = settings;
  if (
    !isLoopback(hostname) &&
    !allowedHosts.includes(hostname) &&
    !allowedHosts.includes(host.toLowerCase())
  ) {
    return { status: 403, message: `The host "${hostname}" is not allowed. Add it to MCP_ALLOWED_HOSTS.` };
  }
  if (origin !== undefined && !isAllowedOrigin(origin, settings)) {
    return { status: 403, message: `The origin "${origin}" is not allowed. Add it to MCP_ALLOWED_ORIGINS.` };
  }
  return undefined;
}

function isAllowedOrigin(origin: string, { allowedOrigins, baseUrl }: Settings): boolean {
  if (allowedOrigins.includes(origin) || origin === new URL(baseUrl).origin) return true;
  return /^https?:/.test(origin) && URL.canParse(origin) && isLoopback(new URL(origin).hostname);
}

export function refuseWithoutToken(
  { headers }: IncomingMessage,
  { authToken }: Settings,
): Rejection | undefined {
  if (!authToken) return undefined;
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  if (timingSafeEqual(digest(given), digest(authToken))) return undefined;
  return {
    status: 401,
    message: "Send the value of MCP_AUTH_TOKEN as Authorization: Bearer <token>.",
    headers: { "www-authenticate": "Bearer" },
  };
}

/** Call this only after the origin has passed its check. */
export function corsHeaders({ headers, method }: IncomingMessage): Record<string, string> {
  if (!headers.origin) return {};
  return {
    "access-control-allow-origin": headers.origin,
    "access-control-expose-headers": "Mcp-Session-Id, WWW-Authenticate",
    vary: "Origin",
    ...(method === "OPTIONS" && {
      "access-control-allow-methods": "GET, POST, DELETE",
      "access-control-allow-headers":
        "Authorization, Content-Type, Last-Event-ID, Mcp-Method, Mcp-Name, Mcp-Protocol-Version, Mcp-Session-Id",
      "access-control-max-age": "600",
    }),
  };
}

export function requireSafeBind({ host, authToken, allowUnauthenticated }: Settings): void {
  if (isLoopback(host) || authToken || allowUnauthenticated) return;
  throw new Error(
    `MCP_HOST: binding ${host} would let others control LocalAI. Set MCP_AUTH_TOKEN, or ` +
      "MCP_ALLOW_UNAUTHENTICATED=true if something in front of this server does the guarding.",
  );
}
