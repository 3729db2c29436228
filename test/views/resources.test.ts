import { expect, test } from "vitest";
import { TOOLS_URI } from "../../runtime/core/view-contract.js";
import { session } from "../support/session.js";

const textAt = async (client, uri) => (await client.readResource({ uri })).contents[0].text;

test("media tools and server_health link to a view, and no other tool does", async () => {
  const { tools } = await (await session()).client.listTools();
  const linked = tools.filter(({ _meta }) => _meta).map(({ name, _meta }) => [name, _meta.ui.resourceUri]);
  const [media, mesh] = ["ui://localai-mcp/media.html", "ui://localai-mcp/mesh.html"];
  expect(Object.fromEntries(linked)).toEqual({
    generate_image: media,
    inpaint_image: media,
    generate_sound: media,
    generate_video: media,
    text_to_speech: media,
    text_to_speech_with_voice: media,
    generate_3d_asset: mesh,
    remesh_3d_asset: mesh,
    server_health: "ui://localai-mcp/console.html",
  });
});

test("a hidden media tool gets its view once it is listed", async () => {
  const { client } = await session({}, { env: { LOCALAI_MCP_EXPOSED_TOOLS: "upscale_image" } });
  const upscale = (await client.listTools()).tools.find(({ name }) => name === "upscale_image");
  expect(upscale._meta).toEqual({ ui: { resourceUri: "ui://localai-mcp/media.html" } });
});

test("the bundle serves each view as one page, and only the mesh view holds a 3D library", async () => {
  const { client } = await session({}, { transport: "stdio", revision: "2025" });
  for (const view of ["media", "mesh", "console"]) {
    const [{ mimeType, text }] = (await client.readResource({ uri: `ui://localai-mcp/${view}.html` }))
      .contents;
    expect(mimeType).toBe("text/html;profile=mcp-app");
    expect(text.match(/<\/script/gi)).toHaveLength(1);
    expect(text).toContain("default-src 'none'");
    expect(text.includes("WebGLRenderer")).toBe(view === "mesh");
  }
  await expect(client.readResource({ uri: "ui://localai-mcp/other.html" })).rejects.toThrow(/not found/i);
});

test("with the gateway denied, views are told of listed tools only", async () => {
  const { client } = await session({}, { env: { LOCALAI_MCP_DENY_TOOLS: "execute_additional_tool" } });
  const listed = (await client.listTools()).tools.map(({ name }) => name);
  expect(Object.keys(JSON.parse(await textAt(client, TOOLS_URI)))).toEqual(listed);
});
