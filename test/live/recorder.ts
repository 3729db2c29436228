import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { type Exchange, recordingPath } from "../support/recorded.js";
import { scrub } from "./scrub.js";
import type { Known } from "./step.js";

/** A proxy in front of a plain-HTTP LocalAI that notes its answers, for the stand-in to repeat. */
export async function startRecorder(target: string) {
  let exchanges: Exchange[] = [];
  let step = "";
  const server = createServer((incoming, outgoing) => {
    const { method, url = "", headers } = incoming;
    const asked = { step, route: `${method} ${url.split("?")[0]}` };
    const upstream = request(target + url, {
      method,
      headers: { ...headers, "accept-encoding": "identity" },
    });
    upstream.on("error", () => outgoing.destroy());
    upstream.on("response", async (answer) => {
      const { statusCode: status = 0, headers } = answer;
      const bytes = await buffer(answer);
      const total = headers["x-total-count"] as string | undefined;
      const type = headers["content-type"];
      exchanges.push({ ...asked, status, type, total, ...scrub(asked.route, type ?? "", bytes) });
      outgoing.writeHead(status, headers).end(bytes);
    });
    incoming.pipe(upstream);
  });
  server.on("upgrade", ({ url, headers }, socket) => {
    const { hostname, port } = new URL(target);
    const upstream = connect(Number(port), hostname).on("error", () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket
      .on("error", () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    startDomain: () => {
      exchanges = [];
    },
    startStep: (label: string) => {
      step = label;
    },
    save: (domain: string, known: Known) => {
      const lines = [known, ...withoutRepeats(exchanges)].map((line) => `${JSON.stringify(line)}\n`);
      writeFileSync(recordingPath(domain), lines.join("").replaceAll(/127\.0\.0\.1:\d+/g, "127.0.0.1:8080"));
    },
  };
}

/** Keeps a step's first and last answer on each route, unless that route said the same the time before. */
function withoutRepeats(exchanges: Exchange[]): Exchange[] {
  const latest = new Map<string, string>();
  const alike = (one: Exchange) =>
    exchanges.filter(({ step, route }) => step === one.step && route === one.route);
  return exchanges.filter((exchange) => {
    const { step: _, ...answer } = exchange;
    const [first, ...rest] = alike(exchange);
    if (exchange !== first && exchange !== rest.at(-1)) return false;
    const repeated = latest.get(exchange.route) === JSON.stringify(answer);
    latest.set(exchange.route, JSON.stringify(answer));
    return !repeated;
  });
}
