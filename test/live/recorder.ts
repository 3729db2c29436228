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
    // The names of scratch configs are random, so the stand-in answers for any.
    const asked = { step, route: `${method} ${url.split("?")[0]}`.replace(/(?<=localai-mcp-).*/, "*") };
    const upstream = request(target + url, {
      method,
      headers: { ...headers, "accept-encoding": "identity" },
    });
    upstream.on("error", () => outgoing.destroy());
    // LocalAI stops generating only when its own connection closes.
    outgoing.on("close", () => outgoing.writableEnded || upstream.destroy());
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

/** The stand-in repeats a route's last answer, so that is kept once. Of a job's polls, the first and last are kept. */
function withoutRepeats(exchanges: Exchange[]): Exchange[] {
  const answerOf = (exchange?: Exchange) => JSON.stringify({ ...exchange, step: undefined });
  const latest = new Map<string, string>();
  const groups = new Map<string, Exchange[]>();
  for (const one of exchanges)
    groups.set(one.step + one.route, [...(groups.get(one.step + one.route) ?? []), one]);
  return [...groups.values()].flatMap((group) => {
    const { route } = group[0] as Exchange;
    const answers = /\/jobs\/|\/responses\//.test(route)
      ? group.filter((_, at) => at % (group.length - 1 || 1) === 0)
      : group;
    const last = answerOf(answers.at(-1));
    const kept = answers.slice(0, answers.findLastIndex((one) => answerOf(one) !== last) + 2);
    const isKnown = kept.length === 1 && latest.get(route) === last;
    latest.set(route, last);
    return isKnown ? [] : kept;
  });
}
