import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { models, reply } from "../support/stand-in.js";
import { eventually, gate, inBrowser, NARROWEST, openView } from "./browser.js";
import { MARKUP } from "./fixtures.js";

const CHANGING_TOOLS = "install_model,preload_model,shutdown_backend,delete_model";
/** How the server asks whether a file exists. It changes nothing. */
const FILE_PROBE = "POST /v1/rerank";

/** Opens the console on a LocalAI whose state the test holds. */
async function openConsole(options = {}, installed = ["chat", MARKUP]) {
  const state = { installed, loaded: ["chat"], jobs: {} };
  const gallery = ["tiny-chat", "tiny-voice", ...Array.from({ length: 30 }, (_, index) => `other${index}`)];
  const startJob = (job) => {
    state.jobs.job = job;
    return { uuid: "job" };
  };
  const opened = await openView(
    "server_health",
    {
      "GET /version": { version: "v4.9.0 (abc)" },
      "GET /system": () => ({ backends: ["llama-cpp"], loaded_models: state.loaded.map((id) => ({ id })) }),
      "GET /v1/models*": () => models(...state.installed),
      "GET /api/resources": {
        ram: { used: 8e9, total: 32e9 },
        gpus: [{ name: "RTX 4090", used_vram: 18e9, total_vram: 24e9 }],
      },
      "GET /models/available": gallery.map((name) => ({
        name,
        gallery: { name: "local" },
        description: MARKUP,
      })),
      "GET /models/jobs": () => state.jobs,
      "GET /models/jobs/job": () => state.jobs.job,
      "POST /models/apply": () => startJob({ gallery_element_name: "local@tiny-voice", progress: 40 }),
      "POST /api/operations/job/*": () => startJob({ processed: true, error: "context canceled" }),
      "POST /backend/load": ({ json }) => ({ loaded: state.loaded.push(json.model) }),
      "POST /backend/shutdown": () => ({ unloaded: state.loaded.splice(0) }),
      "POST /models/delete/chat": () => {
        state.installed.shift();
        return startJob({ processed: true });
      },
    },
    options,
  );
  const { view, button, localai } = opened;
  await view.getByRole("progressbar", { name: "RAM" }).waitFor();
  return {
    ...opened,
    state,
    changes: () =>
      localai.requests().filter((request) => request.startsWith("POST") && request !== FILE_PROBE),
    async install() {
      await view.getByRole("tab", { name: "Gallery" }).click();
      await button("Install tiny-voice").click();
      await button("Install").click();
      await eventually(() => state.jobs.job).toBeDefined();
    },
  };
}

inBrowser("the console", () => {
  test("shows memory, models and backends, with names as text, and moves by keyboard", async () => {
    const { view, expectToFit } = await openConsole({ plain: true, width: NARROWEST });
    expect(await view.getByLabel("Memory").innerText()).toMatch(
      /RAM\s+8 GB of 32 GB\s+RTX 4090\s+18 GB of 24 GB/,
    );
    const rows = view.getByRole("tabpanel").locator(".titled");
    expect(await rows.allTextContents()).toEqual(["chatLoaded", MARKUP]);
    await expectToFit();
    await view.getByRole("tab", { name: "Models" }).press("ArrowLeft");
    expect(await view.locator(":focus").innerText()).toContain("Backends");
    expect(await rows.allTextContents()).toEqual(["llama-cpp"]);
  });

  test("lists every model of a large installation, and filters them", async () => {
    const { view } = await openConsole(
      {},
      Array.from({ length: 400 }, (_, index) => `model-${index}`),
    );
    expect(await view.getByRole("button", { name: /^Load model/ }).count()).toBe(400);
    await view.getByRole("searchbox").pressSequentially("L-399");
    expect(await view.locator(".titled").allTextContents()).toEqual(["model-399"]);
  });

  test("stops asking about an install that a cluster has handed on", async () => {
    const { view, state, install, localai } = await openConsole();
    await install();
    state.jobs.job = { processed: true, message: "worker still installing in background" };
    await view.getByText("The cluster is still working on tiny-voice").waitFor();
    const polls = () => localai.requests().filter((request) => request === "GET /models/jobs/job").length;
    const before = polls();
    await setTimeout(1500);
    expect(polls()).toBe(before);
  });

  test("shows a failed install's cause, and none of the advice meant for the model", async () => {
    const { view, state, install } = await openConsole();
    await install();
    state.jobs.job = { processed: true, error: "disk full" };
    await view.getByText("The job failed: disk full.", { exact: true }).waitFor();
    expect(await view.locator("main").innerText()).not.toContain("Quote this");
  });

  test("searches the gallery, asks, and follows an install past the wait to its end", async () => {
    const { view, button, state, changes, localai } = await openConsole({
      env: { LOCALAI_MCP_WAIT_SECONDS: "0.5" },
    });
    await view.getByRole("tab", { name: "Gallery" }).click();
    await button("Show more of the 32").click();
    await button("Install other29").waitFor();
    await view.getByRole("searchbox").fill("voice");
    await eventually(() => view.locator("li .grow").allTextContents()).toEqual([`tiny-voice${MARKUP}`]);

    await button("Install tiny-voice").click();
    expect(await view.getByRole("dialog").innerText()).toMatch(/download "tiny-voice".*replaces nothing/);
    expect(changes()).toEqual([]);
    await button("Install").click();
    const progress = () =>
      view.getByRole("progressbar", { name: "tiny-voice" }).getAttribute("aria-valuenow");
    await eventually(progress).toBe("40");
    state.jobs.job.progress = 90;
    await eventually(progress).toBe("90");
    state.installed.push("tiny-voice");
    state.jobs.job.processed = true;

    await view.getByText("Installed tiny-voice").waitFor();
    await view.getByText("Installed", { exact: true }).waitFor();
    expect(changes()).toEqual(["POST /models/apply"]);
    expect(localai.seen.find(({ path }) => path === "/models/apply").json).toEqual({
      id: "local@tiny-voice",
    });
  });

  test("quotes why an install failed, and a later success does not hide that", async () => {
    const { view, button, state, install, localai } = await openConsole();
    const { opened, open } = gate();
    localai.routes["POST /backend/shutdown"] = () =>
      opened.then(() => ({ unloaded: state.loaded.splice(0) }));
    await button("Unload chat").click();
    await install();
    state.jobs.job = { processed: true, error: "checksum mismatch" };
    await view.getByRole("alert").waitFor();
    open();
    await view.getByRole("tab", { name: "Models" }).click();
    await button("Load chat").waitFor();
    expect(await view.getByRole("alert").innerText()).toMatch(
      /Could not install tiny-voice.*checksum mismatch\.$/s,
    );
  });

  test("pauses a download, which is no failure", async () => {
    const { view, button, install, changes } = await openConsole();
    await install();
    await button("Pause the download of tiny-voice").click();
    await button("Install tiny-voice").waitFor();
    await view.getByText("Paused the download of tiny-voice").waitFor();
    expect(changes()).toEqual(["POST /models/apply", "POST /api/operations/job/pause"]);
  });

  test("leaves a download running when the chat is closed", async () => {
    const { page, view, state, install, changes } = await openConsole();
    await install();
    await view.getByRole("progressbar", { name: "tiny-voice" }).waitFor();
    await page.close();
    // Long enough for the server to notice, and to ask for a pause if it were going to.
    await setTimeout(1000);
    expect(changes()).toEqual(["POST /models/apply"]);
    expect(state.jobs.job.processed).toBeUndefined();
  });

  test.each([
    ["hidden", {}],
    [
      "listed, and the server asks for no confirmation",
      { LOCALAI_MCP_EXPOSED_TOOLS: `${CHANGING_TOOLS},get_resources`, LOCALAI_MCP_CONFIRM: "off" },
    ],
  ])("unloads and loads at once but asks before deleting, when the tools are %s", async (_, env) => {
    const { page, view, button, changes } = await openConsole({ env });
    await button("Unload chat").press("Enter");
    await button("Load chat").waitFor();
    // The row has moved down the list, and the focus with it.
    await page.keyboard.press("Enter");
    await button("Unload chat").waitFor();

    for (const no of ["Escape", "Enter"]) {
      await button("Delete chat").press("Enter");
      expect(await view.getByRole("dialog").innerText()).toContain("for good");
      await page.keyboard.press(no);
      await view.locator("dialog").waitFor({ state: "detached" });
    }
    expect(changes()).toEqual(["POST /backend/shutdown", "POST /backend/load"]);
    await button("Delete chat").click();
    await button("Delete").click();
    await view.getByText("Deleted chat").waitFor();
    expect(changes().slice(2)).toEqual(["POST /models/delete/chat"]);
  });

  test.each([
    ["read-only", { LOCALAI_MCP_READ_ONLY: "true" }, 1],
    ["denied", { LOCALAI_MCP_DENY_TOOLS: `${CHANGING_TOOLS},list_model_capabilities` }, 0],
  ])("offers no change that is %s", async (_, env, badges) => {
    const { view } = await openConsole({ env });
    const buttons = view.locator("li:not(.remark) button");
    expect(await view.locator(".titled").count()).toBe(2);
    expect(await buttons.count()).toBe(0);
    await view.getByRole("tab", { name: "Gallery" }).click();
    await view.getByText("tiny-voice").waitFor();
    expect(await buttons.count()).toBe(0);
    expect(await view.getByText("Read-only").count()).toBe(badges);
  });

  test("says when LocalAI stops answering, and recovers", async () => {
    const { view, button, localai } = await openConsole();
    localai.routes["GET /v1/models"] = reply(401, { error: { message: "no key" } });
    await button("Refresh").click();
    expect(await view.getByRole("alert").innerText()).toContain("LOCALAI_API_KEY");
    delete localai.routes["GET /v1/models"];
    await button("Refresh").click();
    await button("Unload chat").waitFor();
  });
});
