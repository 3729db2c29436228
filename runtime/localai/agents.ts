import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import { getProxyForUrl } from "proxy-from-env";
import { isLoopback } from "../core/addresses.js";

/** The timeout is under the 75 seconds after which nginx drops an idle connection. */
const POOLING = { keepAlive: true, timeout: 60_000 };

export interface Agents {
  pooled: HttpAgent;
  /** For changes. A pooled connection may have died unnoticed, and a change cannot be sent again to find out. */
  fresh: HttpAgent;
  /** Tunnels through any proxy, as a WebSocket upgrade must. */
  websocket: HttpAgent;
}

/** The connections to LocalAI: direct, or through the proxy that HTTP_PROXY or HTTPS_PROXY names. */
export async function createAgents(baseUrl: string): Promise<Agents> {
  const { protocol, hostname } = new URL(baseUrl);
  const secure = protocol === "https:";
  const proxy = isLoopback(hostname) ? "" : getProxyForUrl(baseUrl);
  if (!proxy) {
    const Agent = secure ? HttpsAgent : HttpAgent;
    const fresh = new Agent();
    return { pooled: new Agent(POOLING), fresh, websocket: fresh };
  }
  const { HttpProxyAgent } = await import("http-proxy-agent");
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  const Agent = secure ? HttpsProxyAgent : HttpProxyAgent;
  return {
    pooled: new Agent(proxy, POOLING),
    fresh: new Agent(proxy),
    websocket: new HttpsProxyAgent(proxy),
  };
}
