import { Agent as HttpAgent, request as httpRequest } from "node:http";
import { Agent as HttpsAgent, request as httpsRequest } from "node:https";
import { urlToHttpOptions } from "node:url";
import type { RequestFunction } from "got";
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
  /** Set when plain HTTP goes through a proxy. */
  request?: RequestFunction;
}

/** The connections to LocalAI: direct, or through the proxy that HTTP_PROXY or HTTPS_PROXY names. */
export async function createAgents(baseUrl: string): Promise<Agents> {
  const url = new URL(baseUrl);
  const proxy = isLoopback(url.hostname) ? "" : getProxyForUrl(baseUrl);
  if (!proxy) return agentsTo(url);
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  const tunnel = new HttpsProxyAgent(proxy);
  if (url.protocol === "https:")
    return { pooled: new HttpsProxyAgent(proxy, POOLING), fresh: tunnel, websocket: tunnel };
  return { ...agentsTo(new URL(proxy)), websocket: tunnel, request: forwardingTo(new URL(proxy)) };
}

function agentsTo({ protocol }: URL): Agents {
  const Agent = protocol === "https:" ? HttpsAgent : HttpAgent;
  const fresh = new Agent();
  return { pooled: new Agent(POOLING), fresh, websocket: fresh };
}

/**
 * Sends a request to the proxy, with the whole URL as its path. Many proxies tunnel only to port 443, and
 * http-proxy-agent writes the headers twice when got sends a body.
 */
function forwardingTo(proxy: URL): RequestFunction {
  const { protocol, hostname, port, auth } = urlToHttpOptions(proxy);
  const send = protocol === "https:" ? httpsRequest : httpRequest;
  const credentials = auth && { "proxy-authorization": `Basic ${Buffer.from(auth).toString("base64")}` };
  return (url, { method, agent, headers }) =>
    send({
      protocol,
      hostname,
      port,
      method,
      agent,
      path: url.href,
      headers: { ...headers, host: url.host, ...credentials },
    });
}
