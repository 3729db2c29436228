// A chat in miniature, run in the browser: a real MCP client, and the official bridge to a sandboxed frame.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  AppBridge,
  getToolUiResourceUri,
  PostMessageTransport,
} from "@modelcontextprotocol/ext-apps/app-bridge";

/** What the specification has a host apply to a view that declares nothing. */
const DEFAULT_POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; " +
  "img-src 'self' data:; media-src 'self' data:; connect-src 'none'";

export interface Manner {
  theme?: "light" | "dark";
  token?: string;
  /** As LocalAI's chat does: listens late, flattens results into one text, sends them twice, saves no files. */
  plain?: boolean;
}

class Host {
  client = new Client({ name: "host", version: "0" });
  bridge!: AppBridge;
  downloads: unknown[] = [];
  height = 0;
  plain = false;

  async connect(url: string, token?: string) {
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    await this.client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
    return (await this.client.listTools()).tools;
  }

  async open(url: string, tool: string, { theme, token, plain = false }: Manner) {
    this.plain = plain;
    const tools = await this.connect(url, token);
    const uri = getToolUiResourceUri(tools.find(({ name }) => name === tool) ?? {}) ?? "";
    const [{ text }] = (await this.client.readResource({ uri })).contents as [{ text: string }];

    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.sandbox.value = "allow-scripts allow-forms";
    frame.style.cssText = "display: block; width: 100%; border: 0";
    const offers = { serverTools: {}, serverResources: {}, ...(!plain && { downloadFile: {} }) };
    this.bridge = new AppBridge(this.client, { name: "host", version: "0" }, offers, {
      hostContext: { theme },
    });
    this.bridge.onsizechange = ({ height = 0 }) => {
      this.height = height;
      frame.style.height = `${height}px`;
    };
    this.bridge.ondownloadfile = async ({ contents }) => {
      this.downloads.push(...contents);
      return {};
    };
    const listen = () =>
      this.bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
    if (plain) frame.onload = () => setTimeout(listen, 100);
    else await listen();
    frame.srcdoc = text.replace(
      "<head>",
      `<head><meta http-equiv="Content-Security-Policy" content="${DEFAULT_POLICY}">`,
    );
    await new Promise((resolve) => this.bridge.addEventListener("initialized", resolve));
  }

  async call(name: string, input: Record<string, unknown>) {
    await this.bridge.sendToolInput({ arguments: input });
    const result = await this.client.callTool({ name, arguments: input });
    if (!this.plain) return this.bridge.sendToolResult(result);
    const lines = result.content.map((block) =>
      block.type === "text" ? block.text : block.type === "image" ? "[Image]" : JSON.stringify(block),
    );
    for (const _ of [1, 2])
      await this.bridge.sendToolResult({ content: [{ type: "text", text: lines.join("\n") }] });
  }
}

declare global {
  var host: Host;
}
globalThis.host = new Host();
