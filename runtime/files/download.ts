import { type LookupAddress, type LookupOptions, lookup } from "node:dns";
import { get as getHttp, type IncomingMessage } from "node:http";
import { get as getHttps } from "node:https";
import type { LookupFunction } from "node:net";
import { addressRange } from "../core/addresses.js";
import { Failure } from "../core/outcome.js";
import { PACKAGE_NAME, VERSION } from "../core/package.js";
import { type Connection, send } from "../localai/client.js";
import { generatedPath } from "./generated.js";

const MAX_REDIRECTS = 5;

export interface Download {
  bytes: Buffer;
  mimeType?: string;
}

/** Fetches a file argument from a public address, from LocalAI's generated media, or from a listed host. */
export async function download(
  url: URL,
  mostBytes: number,
  connection: Connection,
): Promise<Download | undefined> {
  const { settings } = connection;
  const timeout = new AbortController();
  const late = new Failure(
    `${url.origin} did not send the file within ${settings.requestTimeout} s (LOCALAI_REQUEST_TIMEOUT)`,
  );
  const timer = setTimeout(() => timeout.abort(late), settings.requestTimeout * 1000);
  try {
    const signal = AbortSignal.any([connection.signal, timeout.signal]);
    const { status, headers, body } = await open(url, { settings, signal });
    if (status !== 200) throw new Failure(`${url.origin} answered ${status}. Check the URL`);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > mostBytes) return undefined;
      chunks.push(chunk);
    }
    return { bytes: Buffer.concat(chunks), mimeType: headers["content-type"] };
  } catch (error) {
    const reason = timeout.signal.reason ?? error;
    timeout.abort();
    throw reason;
  } finally {
    clearTimeout(timer);
  }
}

interface Opened {
  status?: number;
  headers: IncomingMessage["headers"];
  body: AsyncIterable<Buffer>;
}

async function open(first: URL, connection: Connection): Promise<Opened> {
  const path = first.origin === new URL(connection.settings.baseUrl).origin && generatedPath(first.href);
  if (path) {
    const answer = await send({ method: "GET", path, repeatable: true }, connection);
    return { ...answer, body: answer.chunks() };
  }

  for (let url = first, redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, connection.settings.fileUrlHosts, connection.signal);
    const { statusCode: status = 0, headers } = response;
    if (status < 300 || status >= 400 || !headers.location) return { status, headers, body: response };
    response.destroy();
    url = new URL(headers.location, url);
  }
  throw new Failure(`the URL redirects more than ${MAX_REDIRECTS} times`);
}

function get(url: URL, listedHosts: string[], signal: AbortSignal): Promise<IncomingMessage> {
  if (!/^https?:$/.test(url.protocol)) throw new Failure(`a file URL cannot lead to ${url.protocol}`);
  const listed = listedHosts.includes(url.hostname) || listedHosts.includes(url.host);
  // An address in the URL is never looked up, so it is checked here.
  if (!listed && (addressRange(url.hostname) ?? "unicast") !== "unicast") throw notPublic(url.host);

  const headers = { "user-agent": `${PACKAGE_NAME}/${VERSION}`, "accept-encoding": "identity" };
  const options = { headers, signal, agent: false, ...(!listed && { lookup: lookUpPublic }) };
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? getHttps : getHttp)(url, options, resolve).on("error", reject);
  });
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
