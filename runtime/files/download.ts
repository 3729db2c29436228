import { type LookupAddress, type LookupOptions, lookup } from "node:dns";
import { once } from "node:events";
import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import type { LookupFunction } from "node:net";
import got, { type NormalizedOptions, type PlainResponse } from "got";
import { addressRange, checksCertificates } from "../core/addresses.js";
import { Failure } from "../core/outcome.js";
import { USER_AGENT } from "../core/package.js";
import { type Settings, timeLimit } from "../core/settings.js";

const MAX_REDIRECTS = 5;

export interface Download {
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>;
  mimeType?: string;
}

/** Opens a file URL on a public address or a host that the operator listed, and lets `read` consume it. */
export async function download<Result>(
  url: URL,
  settings: Settings,
  signal: AbortSignal,
  read: (file: Download) => Promise<Result>,
): Promise<Result> {
  const { fileUrlHosts } = settings;
  const seconds = timeLimit("read", settings);
  // Agents of its own: a connection from a shared pool would skip the address check.
  const agent = { http: new HttpAgent(), https: new HttpsAgent() };
  // got's own timeout would start again at each redirect.
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const stream = got.stream(url, {
    agent,
    signal: AbortSignal.any([signal, timeout]),
    headers: { "user-agent": USER_AGENT, "accept-encoding": "identity" },
    https: { rejectUnauthorized: checksCertificates() },
    decompress: false,
    // When got fails by itself, on a status or a redirect, it first reads that answer's whole body into
    // memory. So it is told to hand us such an answer instead.
    throwHttpErrors: false,
    followRedirect: (response: PlainResponse) => !redirectProblem(response, fileUrlHosts),
    hooks: { beforeRequest: [(options: NormalizedOptions): void => guardAddress(options, fileUrlHosts)] },
  });
  // An error can come between the answer's headers and the start of reading, which then reports it.
  stream.on("error", () => undefined);
  try {
    const [response] = (await once(stream, "response")) as [PlainResponse];
    const { statusCode, headers } = response;
    if (statusCode === 200) return await read({ chunks: stream, mimeType: headers["content-type"] });
    throw (
      redirectProblem(response, fileUrlHosts) ??
      new Failure(`${url.origin} answered ${statusCode}. Check the URL`)
    );
  } catch (error) {
    if (!timeout.aborted) throw error;
    throw new Failure(`${url.origin} did not send the file within ${seconds} s (LOCALAI_REQUEST_TIMEOUT)`);
  } finally {
    stream.destroy();
    // got leaves a redirect's own connection open for as long as its body goes on.
    for (const one of Object.values(agent)) one.destroy();
  }
}

function redirectProblem(
  { headers: { location }, url, redirectUrls }: PlainResponse,
  listedHosts: string[],
): Failure | undefined {
  if (!location) return undefined;
  if (redirectUrls.length >= MAX_REDIRECTS)
    return new Failure(`the URL redirects more than ${MAX_REDIRECTS} times`);
  if (!URL.canParse(location, url)) return new Failure("the URL redirects to something that is no address");
  return addressProblem(new URL(location, url), listedHosts);
}

/** An IP address in a URL is never looked up, so it is checked here. A name is checked by its look-up. */
function addressProblem(url: URL, listedHosts: string[]): Failure | undefined {
  if (!/^https?:$/.test(url.protocol)) return new Failure(`a file URL cannot lead to ${url.protocol}`);
  // got refuses this name by itself, as its way to spell a Unix socket.
  const isPrivate = url.hostname === "unix" || (addressRange(url.hostname) ?? "unicast") !== "unicast";
  return isPrivate && !isListed(url, listedHosts) ? notPublic(url.host) : undefined;
}

/** Runs before the first request and before each redirect's. It has the last word on where they go. */
function guardAddress(options: NormalizedOptions, listedHosts: string[]): void {
  const url = options.url as URL;
  const problem = addressProblem(url, listedHosts);
  if (problem) throw problem;
  options.dnsLookup = (isListed(url, listedHosts) ? lookup : lookUpPublic) as NormalizedOptions["dnsLookup"];
}

function isListed({ hostname, host }: URL, listedHosts: string[]): boolean {
  return listedHosts.includes(hostname) || listedHosts.includes(host);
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
