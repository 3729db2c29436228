import { Agent as HttpAgent } from "node:http";
import { getProxyForUrl } from "proxy-from-env";
import { isLoopback, withoutBrackets } from "../core/addresses.js";

/** Under the 75 seconds after which nginx drops an idle connection. */
const IDLE_MS = 60_000;

export interface Agents {
  address: { protocol: string; hostname: string; port: string; prefix: string };
  pooled: HttpAgent;
  /** A pooled connection may have died unseen, and a change cannot be sent again to find out. */
  fresh: HttpAgent;
  /** Always tunnels through a proxy, as an upgrade must. */
  websocket: HttpAgent;
}

const byAddress = new Map<string, Promise<Agents>>();

/** The connections to LocalAI: direct, or through the proxy that the usual variables name. */
export function agentsFor(baseUrl: string): Promise<Agents> {
  const agents = byAddress.get(baseUrl) ?? createAgents(new URL(baseUrl));
  byAddress.set(baseUrl, agents);
  return agents;
}

async function createAgents(url: URL): Promise<Agents> {
  const { protocol, port } = url;
  const address = {
    protocol,
    port,
    hostname: withoutBrackets(url.hostname),
    prefix: url.pathname.replace(/\/$/, ""),
  };
  const secure = url.protocol === "https:";
  const pooling = { keepAlive: true, timeout: IDLE_MS };
  const proxy = isLoopback(url.hostname) ? "" : getProxyForUrl(url.href);
  if (!proxy) {
    const Agent = secure ? (await import("node:https")).Agent : HttpAgent;
    const fresh = new Agent();
    return { address, pooled: new Agent(pooling), fresh, websocket: fresh };
  }
  const { HttpProxyAgent, HttpsProxyAgent } = await import("./proxy.js");
  const Agent = secure ? HttpsProxyAgent : HttpProxyAgent;
  return {
    address,
    pooled: new Agent(proxy, pooling),
    fresh: new Agent(proxy),
    websocket: new HttpsProxyAgent(proxy),
  };
}
