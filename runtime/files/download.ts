import { type LookupAddress, type LookupOptions, lookup } from "node:dns";
import { once } from "node:events";
import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import type { LookupFunction } from "node:net";
import got, { MaxRedirectsError, type NormalizedOptions, type PlainResponse, TimeoutError } from "got";
import { addressRange } from "../core/addresses.js";
import { Failure } from "../core/outcome.js";
import { USER_AGENT } from "../core/package.js";
import type { Settings } from "../core/settings.js";

const MAX_REDIRECTS = 5;

export interface Download {
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>;
  mimeType?: string;
}

/** Opens a file URL on a public address or a host that the operator listed, and lets `read` consume it. */
export async function download<Result>(
  url: URL,
  { fileUrlHosts, requestTimeout }: Settings,
  signal: AbortSignal,
  read: (file: Download) => Promise<Result>,
): Promise<Result> {
  // Agents of its own: a connection from a shared pool would skip the address check.
  const agent = { http: new HttpAgent(), https: new HttpsAgent() };
  const stream = got.stream(url, {
    agent,
    signal,
    headers: { "user-agent": USER_AGENT, "accept-encoding": "identity" },
    decompress: false,
    throwHttpErrors: false,
    maxRedirects: MAX_REDIRECTS,
    timeout: { request: requestTimeout * 1000 },
    // got runs this hook again for every redirect.
    hooks: { beforeRequest: [(options: NormalizedOptions): void => guardAddress(options, fileUrlHosts)] },
  });
  try {
    const [{ statusCode, headers }] = (await once(stream, "response")) as [PlainResponse];
    if (statusCode !== 200) throw new Failure(`${url.origin} answered ${statusCode}. Check the URL`);
    return await read({ chunks: stream, mimeType: headers["content-type"] });
  } catch (error) {
    if (error instanceof MaxRedirectsError)
      throw new Failure(`the URL redirects more than ${MAX_REDIRECTS} times`);
    if (!(error instanceof TimeoutError)) throw error;
    throw new Failure(
      `${url.origin} did not send the file within ${requestTimeout} s (LOCALAI_REQUEST_TIMEOUT)`,
    );
  } finally {
    stream.destroy();
    // got leaves a redirect's own connection open for as long as its body goes on.
    for (const one of Object.values(agent)) one.destroy();
  }
}

function guardAddress(options: NormalizedOptions, listedHosts: string[]): void {
  const { hostname, host } = options.url as URL;
  const isListed = listedHosts.includes(hostname) || listedHosts.includes(host);
  // An IP address in the URL is never looked up, so it is checked here.
  if (!isListed && (addressRange(hostname) ?? "unicast") !== "unicast") throw notPublic(host);
  options.dnsLookup = (isListed ? lookup : lookUpPublic) as NormalizedOptions["dnsLookup"];
}

/** Checks the very addresses that will be connected to, so a name cannot change its answer in between. */
function lookUpPublic(hostname: string, options: LookupOptions, done: Parameters<LookupFunction>[2]): void {
  lookup(hostname, { ...options, all: true }, (error: Error | null, found: LookupAddress[] = []) => {
    const [first] = found;
    if (error || !first) done(error, []);
    else if (found.some(({ address }) => addressRange(address) !== "unicast")) done(notPublic(hostname), []);
    else done(null, options.all ? found : first.address, first.family);
  });
}

function notPublic(host: string): Failure {
  return new Failure(
    `${host} is not a public address. The operator can list it in LOCALAI_MCP_FILE_URL_HOSTS`,
  );
}
