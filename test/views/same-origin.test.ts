import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../runtime/core/package.js";
import { isolated, scratchFolder, serveHttp } from "../support/session.js";
import { standIn } from "../support/stand-in.js";
import { eventually } from "./browser.js";
import { describeWith } from "./programs.js";

describeWith("nginx", "deploy/same-origin", (nginx) => {
  test("serves MCP at /mcp and leaves all else to LocalAI, large uploads too", async () => {
    const localai = await standIn({
      "POST /mcp/v1/chat/completions": ({ bytes }) => ({ got: bytes.length }),
    });
    const mcp = await serveHttp(isolated(localai.url));
    const { url: origin, close: freePort } = await standIn();
    freePort();

    const folder = scratchFolder();
    // Under root, nginx's workers run as nobody.
    chmodSync(folder, 0o755);
    const config = readFileSync(packagePath("deploy/same-origin/nginx.conf"), "utf8")
      .replace("127.0.0.1:8081;", `${new URL(origin).host};`)
      .replace("127.0.0.1:8000;", `${new URL(mcp.url).host};`)
      .replace("127.0.0.1:8080;", `${new URL(localai.url).host};`);
    writeFileSync(join(folder, "nginx.conf"), config);
    const proxy = spawn(nginx, ["-p", folder, "-e", "stderr", "-c", "nginx.conf"], { stdio: "inherit" });
    onTestFinished(async () => void (proxy.kill() && (await once(proxy, "exit"))));

    const upload = () =>
      fetch(`${origin}/mcp/v1/chat/completions`, { method: "POST", body: Buffer.alloc(3e6) });
    await eventually(async () => (await upload()).json()).toEqual({ got: 3e6 });
    const client = new Client({ name: "test", version: "0" });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${origin}/mcp`), { requestInit: { headers: { origin } } }),
    );
    onTestFinished(() => client.close());
    expect((await client.listTools()).tools).toHaveLength(25);
  });
});
