import { expect, test } from "vitest";
import { isolated, serveHttp } from "../support/session.js";
import { standIn } from "../support/stand-in.js";
import { hostPage, inBrowser, OTHER_SITE } from "./browser.js";

const TOKEN = "a-token-for-this-test";
const serve = async (env) => serveHttp({ ...isolated((await standIn()).url), MCP_AUTH_TOKEN: TOKEN, ...env });
const connectFrom = (page, ...given) => page.evaluate((both) => host.connect(...both), given);

inBrowser("CORS", () => {
  test("a page connects once its origin is allowed, and only with the token", async () => {
    const page = await hostPage({ hostname: OTHER_SITE });
    await expect(connectFrom(page, (await serve({})).url, TOKEN)).rejects.toThrow("Failed to fetch");

    const { url } = await serve({ MCP_ALLOWED_ORIGINS: new URL(page.url()).origin });
    await expect(connectFrom(page, url)).rejects.toThrow("MCP_AUTH_TOKEN");
    expect(await connectFrom(page, url, TOKEN)).toHaveLength(25);
  });
});
