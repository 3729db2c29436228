import { randomBytes } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { models, reply } from "../support/stand-in.js";
import { colours, eventually, gate, inBrowser, NARROWEST, openView } from "./browser.js";
import { glb, MARKUP, made, png, VIDEO, wav } from "./fixtures.js";

const IMAGES = "POST /v1/images/generations";
const [RED, BLUE] = [png([255, 0, 0]), png([0, 0, 255], 64, 256)];
const request = { model: "painter", prompt: "A lighthouse" };
const generations = ({ seen }) => seen.filter(({ method }) => method === "POST").length;

const openMedia: typeof openView = (tool, routes, options) =>
  openView(tool, { "GET /v1/models": models("painter", "voice", "sculptor"), ...routes }, options);

inBrowser("the media view", () => {
  test("shows several images, and zooms, switches and downloads by keyboard", async () => {
    const { page, view, call, button, expectToFit } = await openMedia("generate_image", {
      [IMAGES]: made(RED, BLUE),
    });
    await call({ request: { ...request, prompt: MARKUP.repeat(20) } });
    const picture = view.locator(".zoomable");
    expect((await colours(picture)).red).toBeGreaterThan(0.8);
    expect(await view.locator("footer").innerText()).toContain(MARKUP);
    expect(await view.locator("footer").innerText()).toContain("painter · 96 × 64");

    const zoom = () => picture.evaluate((box) => box.scrollWidth / box.clientWidth);
    await picture.press("+");
    expect(await zoom()).toBeCloseTo(1.5);
    await picture.press("0");
    expect(await zoom()).toBe(1);

    await button("File 2").press("Enter");
    await view.getByText("64 × 256").waitFor();
    expect((await colours(picture)).blue).toBeGreaterThan(0.1);
    await expectToFit();
    await button("Download").press("Enter");
    const resource = {
      uri: expect.stringMatching(/generate_image-\w+\.png$/),
      mimeType: "image/png",
      blob: BLUE.toString("base64"),
    };
    await eventually(() => page.evaluate(() => host.downloads)).toEqual([{ type: "resource", resource }]);
  });

  test("shows a user's own picture from its file, and a document as text", async () => {
    const env = { LOCALAI_MCP_EXPOSED_TOOLS: "everyday" };
    const picture = await openMedia("show_file", {}, { env, plain: true });
    writeFileSync(join(picture.root, "my photo.png"), RED);
    await picture.call({ path: "my photo.png" });
    expect((await colours(picture.view.locator(".zoomable"))).red).toBeGreaterThan(0.8);

    const document = await openMedia("show_file", {}, { env });
    writeFileSync(join(document.root, "a.txt"), MARKUP);
    await document.call({ path: "a.txt" });
    await eventually(() => document.view.getByRole("status").innerText()).toContain(MARKUP);
  });

  test("waits, follows a pending call to its image, and generates once, from text alone", async () => {
    const { opened, open } = gate();
    const { view, call, button, localai, outputDir, expectToFit } = await openMedia(
      "generate_image",
      { [IMAGES]: () => opened.then(() => made(RED)) },
      { plain: true, width: NARROWEST, env: { LOCALAI_MCP_WAIT_SECONDS: "0.1" } },
    );
    await view.getByText("Waiting for LocalAI").waitFor();
    await call({ request });
    await view.getByText("Still working").waitFor();
    open();
    expect((await colours(view.getByAltText("A lighthouse"))).red).toBeGreaterThan(0.8);
    expect(generations(localai)).toBe(1);
    // This host saves no files, so the view says where the file is.
    expect(await button("Download").count()).toBe(0);
    expect(await view.locator(".path").innerText()).toContain(outputDir);
    await expectToFit();
  });

  test("plays and draws speech that exists only as a line of the host's text", async () => {
    const { view, call, button, expectToFit } = await openMedia(
      "text_to_speech",
      { "POST /v1/audio/speech": reply(200, wav(), "audio/wav") },
      { plain: true, width: NARROWEST, env: { LOCALAI_MCP_SAVE_BINARY: "false" } },
    );
    await call({ request: { model: "voice", input: "Hello" } });
    const audio = view.locator("audio");
    expect(await audio.evaluate((element) => element.duration)).toBeCloseTo(3);
    const outline = await view.locator(".heard path").getAttribute("d");
    const heights = [...outline.matchAll(/V([^M]+)/g)].map(([, height]) => Math.round(Number(height)));
    expect(heights).toEqual([...Array(48).fill(0), ...Array(48).fill(1)]);

    await view.getByRole("slider").press("PageUp");
    expect(await audio.evaluate((element) => element.currentTime)).toBeCloseTo(0.3);
    await button("Play").press("Space");
    await eventually(() => audio.evaluate((element) => element.currentTime)).toBeGreaterThan(0.4);
    await expectToFit();
  });

  test("reads a video too large for one message in pieces, byte for byte", async () => {
    const large = Buffer.concat([VIDEO, randomBytes(8_000_000)]);
    const { view, call } = await openMedia("generate_video", { "POST /video": made(large) });
    await call({ request });
    const video = view.locator("video");
    expect(await video.evaluate((element) => element.duration)).toBe(2);
    expect((await video.getAttribute("src")) === `data:video/webm;base64,${large.toString("base64")}`).toBe(
      true,
    );
  });

  test("renders a textured mesh, which zooms and turns", async () => {
    const { view, call, expectToFit } = await openMedia(
      "generate_3d_asset",
      { "POST /3d/generations": made(glb()) },
      { width: NARROWEST },
    );
    await call({ request: { model: "sculptor", image: `data:image/png;base64,${RED.toString("base64")}` } });
    const canvas = view.locator("canvas");
    const green = async () => (await colours(canvas)).green;
    await eventually(green).toBeGreaterThan(0.1);
    const whole = await green();
    await canvas.press("-");
    await eventually(green).toBeLessThan(whole * 0.8);
    // From behind, the triangle's one face is not drawn.
    for (let step = 0; step < 10; step++) await canvas.press("ArrowLeft");
    await eventually(green).toBe(0);
    await expectToFit();
  });

  test("says that a call was cancelled or why it failed, in the host's theme", async () => {
    const failure = reply(500, { error: { message: "out of memory" } });
    const { page, view, call } = await openMedia("generate_image", { [IMAGES]: failure }, { theme: "dark" });
    await page.evaluate(() => host.bridge.sendToolCancelled({ reason: "You stopped it" }));
    await eventually(() => view.getByRole("status").innerText()).toMatch(/Cancelled\s+You stopped it/);
    await call({ request });
    expect(await view.getByRole("alert").innerText()).toContain("out of memory");

    const background = () => view.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    expect(await background()).toBe("rgb(23, 25, 30)");
    await page.evaluate(() => host.bridge.setHostContext({ theme: "light" }));
    await eventually(background).toBe("rgb(255, 255, 255)");
  });

  test("shows a host's own error as it is", async () => {
    const { page, view } = await openMedia("generate_image", {});
    await page.evaluate(() =>
      host.bridge.sendToolResult({ content: [{ type: "text", text: "Error: timed out" }] }),
    );
    expect(await view.getByRole("alert").innerText()).toContain("Error: timed out");
  });

  test("says why a file was not saved, and gives LocalAI's address for it as text", async () => {
    const { view, call, localai, outputDir, expectToFit } = await openMedia(
      "generate_video",
      {
        "POST /video": { data: [{ url: "/generated-videos/a.webm" }] },
        "GET /generated-videos/a.webm": reply(200, VIDEO, "video/webm"),
      },
      { width: NARROWEST },
    );
    writeFileSync(outputDir, "a file in the folder's place");
    await call({ request });
    const said = await view.getByRole("alert").innerText();
    expect(said).toMatch(/Could not save to .*LOCALAI_MCP_OUTPUT_DIR/);
    expect(said).toContain(`${localai.url}/generated-videos/a.webm`);
    expect(said).not.toContain("LOCALAI_MCP_SAVE_BINARY");
    expect(await view.locator("a, button").count()).toBe(0);
    await expectToFit();
  });

  test.each([
    ["the output folder took nothing", true, /Could not save to .*LOCALAI_MCP_OUTPUT_DIR\.$/],
    ["saving is off", false, /kept none \(LOCALAI_MCP_SAVE_BINARY\)\.$/],
  ])("names the cause when the host drops a picture and %s", async (_, saves, cause) => {
    const { page, view, outputDir } = await openMedia(
      "generate_image",
      { [IMAGES]: made(RED) },
      { env: { LOCALAI_MCP_SAVE_BINARY: String(saves) } },
    );
    if (saves) writeFileSync(outputDir, "a file in the folder's place");
    const { content } = await page.evaluate(
      (input) => host.client.callTool({ name: "generate_image", arguments: input }),
      { request },
    );
    await page.evaluate((text) => host.bridge.sendToolResult({ content: [text] }), content[0]);
    expect(await view.getByRole("alert").innerText()).toMatch(cause);
  });

  test("reads a file again after a failure, without generating again", async () => {
    const { page, view, button, localai, outputDir } = await openMedia("generate_image", {
      [IMAGES]: made(RED),
    });
    const { content } = await page.evaluate(
      (input) => host.client.callTool({ name: "generate_image", arguments: input }),
      { request },
    );
    renameSync(outputDir, `${outputDir}-away`);
    await page.evaluate((text) => host.bridge.sendToolResult({ content: [text] }), content[0]);
    expect(await view.getByRole("alert").innerText()).toMatch(/Cannot show this file.*not found/is);
    renameSync(`${outputDir}-away`, outputDir);
    await button("Load again").click();
    await view.getByText("96 × 64").waitFor();
    expect(generations(localai)).toBe(1);
  });
});
