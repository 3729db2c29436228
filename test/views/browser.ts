import { build } from "esbuild";
import { type Browser, chromium, type Locator } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { packagePath } from "../../runtime/core/package.js";
import { isolated, serveHttp } from "../support/session.js";
import { type Routes, reply, standIn } from "../support/stand-in.js";
import type { Manner } from "./host-page.js";
import { describeWith } from "./programs.js";

/** What LocalAI's chat gives a view, and less than any phone. */
export const NARROWEST = 300;
/** A name that is not a loopback one, which the browser resolves to this machine. */
export const OTHER_SITE = "chat.test";

let browser: Browser;
let hostScript: string;

export function inBrowser(name: string, suite: () => void) {
  describeWith("chromium", name, (executablePath) => {
    beforeAll(async () => {
      browser = await chromium.launch({
        executablePath,
        args: [`--host-resolver-rules=MAP ${OTHER_SITE} 127.0.0.1`, "--no-proxy-server"],
      });
      const entryPoints = [packagePath("test/views/host-page.ts")];
      hostScript = (await build({ entryPoints, bundle: true, write: false })).outputFiles[0].text;
    });
    afterAll(() => browser?.close());
    suite();
  });
}

/** The host's page. Its origin is not the MCP server's, so every test also goes through CORS. */
export async function hostPage({ width = 720, hostname = "127.0.0.1" }) {
  const site = await standIn({ "GET /": reply(200, '<!doctype html><body style="margin: 0">', "text/html") });
  const page = await browser.newPage({ viewport: { width, height: 640 } });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(40_000);
  await page.goto(site.url.replace("127.0.0.1", hostname));
  await page.addScriptTag({ content: hostScript });
  return page;
}

interface Options extends Manner {
  env?: Record<string, string>;
  width?: number;
}

/** Opens a tool's view on our server, in front of a stand-in with these routes. */
export async function openView(tool: string, routes: Routes, { env, width, ...manner }: Options = {}) {
  const localai = await standIn(routes);
  const variables = { ...isolated(localai.url), ...env };
  const { url } = await serveHttp(variables);
  const page = await hostPage({ width });
  const problems: string[] = [];
  page.on("pageerror", ({ message }) => problems.push(message));
  page.on("console", (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()));
  onTestFinished(() => expect(problems).toEqual([]));
  await page.evaluate((given) => host.open(...given), [url, tool, manner] as const);

  const view = page.frameLocator("iframe");
  return {
    page,
    view,
    localai,
    root: variables.LOCALAI_MCP_FILE_ROOT,
    outputDir: variables.LOCALAI_MCP_OUTPUT_DIR,
    button: (name: string) => view.getByRole("button", { name, exact: true }),
    call: (input = {}) => page.evaluate((given) => host.call(...given), [tool, input] as const),
    /** Nothing is cut off: not by the 600 px that hosts allow, and not at the side. */
    async expectToFit() {
      const { height, spill } = await view
        .locator("body")
        .evaluate((body) => ({ height: body.scrollHeight, spill: body.scrollWidth - innerWidth }));
      expect(height).toBeLessThanOrEqual(600);
      expect(spill).toBe(0);
      await eventually(() => page.evaluate(() => host.height)).toBeGreaterThanOrEqual(height);
    },
  };
}

/** A promise that the test settles. */
export function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

export function eventually<Value>(read: () => Value) {
  return expect.poll(read, { timeout: 40_000 });
}

/** The share of an element's pixels on screen that are clearly red, green and blue. */
export async function colours(element: Locator) {
  const png = (await element.screenshot()).toString("base64");
  return element.page().evaluate(async (data) => {
    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const pixels = canvas.getImageData(0, 0, bitmap.width, bitmap.height).data;
    const [red, green, blue] = [0, 1, 2].map((channel) => {
      let count = 0;
      for (let at = 0; at < pixels.length; at += 4) {
        const others = Math.max(pixels[at + ((channel + 1) % 3)], pixels[at + ((channel + 2) % 3)]);
        if (pixels[at + channel] > others + 80) count++;
      }
      return count / (pixels.length / 4);
    });
    return { red, green, blue };
  }, png);
}
