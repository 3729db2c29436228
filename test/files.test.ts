import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { readSettings } from "../app/settings.js";
import { startServices } from "../app/wiring.js";
import { dataUri, glb, mp4, png, wav } from "./support/samples.js";
import { scratchFolder, session } from "./support/session.js";
import { NO_SUCH_ROUTE, reply, standIn } from "./support/stand-in.js";

const SPEECH = wav(0.1);
const ACCEPTS = { "POST /*": {} };
const generated = (...paths: string[]) => ({
  data: paths.map((path) => ({ url: `https://wrong.example${path}` })),
});

async function withFiles(files: Record<string, Buffer | string>, routes = ACCEPTS, env = {}) {
  const started = await session(routes, { env });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(started.root, name), content);
  return started;
}

async function uploaded({ form }, field = "file") {
  const file = form.get(field);
  return { name: file.name, type: file.type, bytes: Buffer.from(await file.arrayBuffer()) };
}

describe("a file argument", () => {
  test("takes every form", async () => {
    const web = await standIn({
      "GET /talk": reply(200, SPEECH, "application/octet-stream"),
      "GET /moved": reply(302, "", "text/plain", { location: "/talk" }),
    });
    const env = { LOCALAI_MCP_FILE_URL_HOSTS: new URL(web.url).host, LOCALAI_API_KEY: "key" };
    const { call, localai, root } = await withFiles({ "my talk.wav": SPEECH }, ACCEPTS, env);
    const path = join(root, "my talk.wav");
    const base64 = SPEECH.toString("base64");
    const forms = [
      dataUri("audio/wav", SPEECH),
      `base64:${base64}`,
      `data:audio/wav;base64,${encodeURIComponent(base64)}`,
      base64,
      path,
      " my talk.wav\n",
      pathToFileURL(path).href,
      `${web.url}/moved`,
    ];
    for (const file of forms) {
      expect(await call("transcribe_audio", { file, extra_form: { hotwords: "a\r\nb" } })).toMatchObject({
        ok: true,
      });
      const sent = localai.seen.at(-1);
      expect(await uploaded(sent)).toEqual({
        name: expect.stringMatching(/\.wav$/),
        type: "audio/wav",
        bytes: SPEECH,
      });
      expect(sent?.form?.get("hotwords")).toBe("a\r\nb");
    }
    expect(web.seen.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  });

  test("inside JSON becomes the form that its endpoint takes, at any size", async () => {
    const picture = png(1200, true);
    const { call, localai } = await withFiles({ "a.png": picture });
    await call("detect_objects", { image: "a.png" });
    await call("generate_image", { prompt: "p", ref_images: [dataUri("image/png", picture), "a.png"] });
    expect(localai.seen[0]?.json.image).toBe(dataUri("image/png", picture));
    expect(localai.seen[1]?.json.ref_images).toEqual([
      picture.toString("base64"),
      picture.toString("base64"),
    ]);
  });

  test("keeps an odd name out of the form's syntax", async () => {
    const { call, localai } = await withFiles({ 'a"; name="model.wav': SPEECH });
    await call("transcribe_audio", {
      file: 'a"; name="model.wav',
      timestamp_granularities: ["word", "segment"],
    });
    expect([...(localai.seen[0]?.form?.keys() ?? [])].sort()).toEqual([
      "file",
      "model",
      "timestamp_granularities",
      "timestamp_granularities",
    ]);
    expect(localai.seen[0]?.form?.get("model")).toBe("transcript");
  });

  test("stays under the root, and off dotfiles", async () => {
    const outside = join(scratchFolder(), "outside.wav");
    writeFileSync(outside, SPEECH);
    const { call, localai, root } = await withFiles({ ".hidden.wav": SPEECH });
    mkdirSync(join(root, ".git"));
    writeFileSync(join(root, ".git/a.wav"), SPEECH);
    symlinkSync(outside, join(root, "link.wav"));
    symlinkSync(join(root, ".hidden.wav"), join(root, "plain.wav"));
    const climbing = `..${outside.slice(outside.lastIndexOf("/", outside.lastIndexOf("/") - 1))}`;
    for (const file of [
      outside,
      climbing,
      "link.wav",
      ".hidden.wav",
      ".git/a.wav",
      "plain.wav",
      "absent.wav",
    ]) {
      expect((await call("transcribe_audio", { file })).error, file).toMatch(
        /^file: no file .*LOCALAI_MCP_FILE_ROOT/,
      );
    }
    expect(localai.seen).toEqual([]);
  });

  test("may come from the working directory, unless that is home or above", () => {
    const roots = (folder: string) => startServices(readSettings({}), folder).folders.roots;
    expect(roots("/srv/project")).toContain("/srv/project");
    expect(roots(homedir())).not.toContain(homedir());
    expect(roots("/")).not.toContain("/");
    const link = join(scratchFolder(), "home");
    symlinkSync(homedir(), link);
    expect(roots(link)).not.toContain(link);
  });

  test("as a URL reaches no private address, directly or by redirect", async () => {
    const inner = await standIn({ "GET /*": reply(200, SPEECH, "audio/wav") });
    const listed = await standIn({
      "GET /*": reply(302, "", "text/plain", { location: `${inner.url}/a.wav` }),
    });
    const { call, localai } = await withFiles({}, ACCEPTS, {
      LOCALAI_MCP_FILE_URL_HOSTS: new URL(listed.url).host,
    });
    const spellings = ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"].map((host) =>
      inner.url.replace("127.0.0.1", host),
    );
    for (const file of [
      ...spellings,
      listed.url,
      `${localai.url}/api/settings`,
      `${localai.url}/generated-audio/../api/settings`,
    ]) {
      expect((await call("transcribe_audio", { file })).error, file).toContain("is not a public address");
    }
    expect([...inner.seen, ...localai.seen]).toEqual([]);
  });

  test.each([
    ["more bytes than it announced", "200 OK\r\ncontent-length: 2\r\n\r\nhello"],
    ["a garbled chunk", "200 OK\r\ntransfer-encoding: chunked\r\n\r\nzz\r\n"],
    ["junk after a 404", "404 Not Found\r\ncontent-length: 0\r\n\r\njunk"],
  ])("as a URL that sends %s fails, and the server lives", async (_what, answer) => {
    const web = await standIn({
      "GET /*": (_request, response) => void response.socket.write(`HTTP/1.1 ${answer}`),
    });
    const env = { LOCALAI_MCP_FILE_URL_HOSTS: "127.0.0.1" };
    const { call } = await session({ "GET /version": {} }, { transport: "stdio", env });
    expect((await call("transcribe_audio", { file: web.url })).error).toMatch(/^file: .*Nothing was sent/);
    expect(await call("get_version")).toMatchObject({ ok: true });
  });

  test.each([
    ["a private address", (other) => other, "not a public address"],
    ["a private name", (other) => other.replace("127.0.0.1", "localhost"), "not a public address"],
    ["another protocol", () => "file:///a.wav", "cannot lead to file:"],
    ["no address", () => "http://[", "no address"],
    ["itself", () => "/again", "more than 5 times"],
  ])(
    "as a URL that redirects to %s is refused without waiting for the redirect's body",
    async (_what, target, cause) => {
      const other = await standIn();
      const web = await standIn({
        "GET /*": (_request, response) =>
          void response.writeHead(302, { location: target(other.url) }).write("a"),
      });
      const { call } = await withFiles({}, ACCEPTS, { LOCALAI_MCP_FILE_URL_HOSTS: new URL(web.url).host });
      expect((await call("transcribe_audio", { file: web.url })).error).toContain(cause);
      await Promise.all(web.seen.map(({ closed }) => closed));
      expect(other.seen).toEqual([]);
    },
  );

  test("as a URL has one time limit for all its redirects", async () => {
    const slowly = (_request, response) =>
      void setTimeout(() => response.writeHead(302, { location: "/on" }).end(), 150);
    const web = await standIn({ "GET /*": slowly });
    const { call } = await withFiles({}, ACCEPTS, {
      LOCALAI_REQUEST_TIMEOUT: "0.4",
      LOCALAI_MCP_FILE_URL_HOSTS: "127.0.0.1",
    });
    expect((await call("transcribe_audio", { file: web.url })).error).toContain("LOCALAI_REQUEST_TIMEOUT");
  });

  test("as a URL may be LocalAI's own generated media", async () => {
    const routes = { ...ACCEPTS, "GET /generated-images/a.png": reply(200, png(), "image/png") };
    const { call, localai } = await withFiles({}, routes, { LOCALAI_API_KEY: "key" });
    await call("detect_objects", { image: `${localai.url}/generated-images/a.png` });
    expect(localai.seen).toMatchObject([
      { headers: { authorization: "Bearer key" } },
      { json: { image: dataUri("image/png", png()) } },
    ]);
  });

  test("is refused past the upload limit, which counts all of a call's files", async () => {
    const endless = await standIn({
      "GET /*": (_request, response) => {
        const timer = setInterval(() => response.write(SPEECH), 1);
        response.on("close", () => clearInterval(timer));
      },
    });
    const env = {
      LOCALAI_MCP_MAX_UPLOAD_BYTES: String(SPEECH.length + 10),
      LOCALAI_MCP_FILE_URL_HOSTS: "127.0.0.1",
    };
    const { call, localai } = await withFiles({ "a.wav": SPEECH }, ACCEPTS, env);
    expect((await call("verify_speakers", { audio1: "a.wav", audio2: "a.wav" })).error).toContain(
      "LOCALAI_MCP_MAX_UPLOAD_BYTES",
    );
    expect((await call("transcribe_audio", { file: endless.url })).error).toContain(
      "LOCALAI_MCP_MAX_UPLOAD_BYTES",
    );
    await endless.seen[0]?.closed;
    expect(localai.seen).toEqual([]);
  });

  test.each([
    ["talk.wav", "takes image files, not audio/wav"],
    ["empty.png", "the file is empty"],
    ["page.html", "not text/html"],
    ["data:image/png;base64,iVBORw0KGgo...", "not valid base64"],
  ])("%s is refused where LocalAI would drop it", async (file, cause) => {
    const { call, localai } = await withFiles({
      "talk.wav": SPEECH,
      "empty.png": "",
      "page.html": "<html>Not found</html>",
    });
    expect((await call("generate_image", { prompt: "p", file })).error).toContain(cause);
    expect(localai.seen).toEqual([]);
  });

  test("as a URL is given up when it drips past the timeout", async () => {
    const slow = await standIn({ "GET /*": (_request, response) => void response.write("a") });
    const { call } = await withFiles({}, ACCEPTS, {
      LOCALAI_REQUEST_TIMEOUT: "0.2",
      LOCALAI_MCP_FILE_URL_HOSTS: "127.0.0.1",
    });
    expect((await call("transcribe_audio", { file: slow.url })).error).toContain("LOCALAI_REQUEST_TIMEOUT");
    await slow.seen[0]?.closed;
  });

  test.each([
    ["8-bit", 1, 1, [192, 64]],
    ["24-bit", 1, 3, [0, 0, 0x40, 0, 0, 0xc0]],
    ["float", 3, 4, new Uint8Array(new Float32Array([0.5, -0.5]).buffer)],
  ])("as a streamed %s WAV gives its samples", async (_kind, encoding, width, data) => {
    const header = wav(0);
    header.writeUInt16LE(encoding, 20);
    header.writeUInt16LE(width * 8, 34);
    header.writeUInt32LE(0xffffffff, 40);
    const { call, localai } = await withFiles({ "a.wav": Buffer.concat([header, Buffer.from(data)]) });
    await call("detect_speech_segments", { audio: "a.wav" });
    expect(localai.seen[0]?.json.audio).toEqual([0.5, -0.5]);
  });

  test("becomes 16 kHz mono samples for speech detection", async () => {
    const { call, localai } = await withFiles({ "a.wav": wav(0.5, 44_100, 2) });
    await call("detect_speech_segments", { audio: "a.wav" });
    await call("detect_speech_segments", { audio: [0, 0.5] });
    const samples = localai.seen[0]?.json.audio;
    expect(samples).toHaveLength(8000);
    expect(Math.max(...samples)).toBeCloseTo(0.5, 1);
    expect(samples.filter((value, index) => value >= 0 && samples[index - 1] < 0).length).toBeCloseTo(
      220,
      -1,
    );
    expect(localai.seen[1]?.json.audio).toEqual([0, 0.5]);
  });
});

describe("media in messages", () => {
  const ask = (content) => ({ messages: [{ role: "user", content }] });

  test("attachments join the last user message, each as its kind", async () => {
    const { call, localai } = await withFiles({
      "a.png": png(),
      "b.wav": SPEECH,
      "c.mp4": mp4(),
      "d.ts": "\uFEFFlet a;",
    });
    await call("chat", { ...ask("look"), attachments: ["a.png", "b.wav", "c.mp4", "d.ts"] });
    expect(localai.seen[0]?.json).toEqual({
      model: "chat",
      seed: expect.any(Number),
      ...ask([
        { type: "text", text: "look" },
        { type: "image_url", image_url: { url: dataUri("image/png", png()) } },
        { type: "audio_url", audio_url: { url: dataUri("audio/wav", SPEECH) } },
        { type: "video_url", video_url: { url: dataUri("video/mp4", mp4()) } },
        { type: "text", text: "\n\nd.ts:\nlet a;" },
      ]),
    });
  });

  test("parts that LocalAI would skip are converted", async () => {
    const { call, localai } = await withFiles({ "a.png": png(), "n.txt": "note" });
    await call("chat", ask([{ type: "image_url", image_url: png().toString("base64") }]));
    await call("create_message", {
      ...ask([{ type: "image", source: { type: "url", url: "a.png" } }]),
      max_tokens: 1,
    });
    await call("create_response", {
      input: [
        {
          role: "user",
          content: [
            { type: "input_image", image_url: "a.png" },
            { type: "input_file", file_url: "n.txt" },
          ],
        },
      ],
    });
    const [chat, message, response] = localai.seen.map(
      ({ json }) => (json.messages ?? json.input)[0].content,
    );
    expect(chat).toEqual([{ type: "image_url", image_url: { url: dataUri("image/png", png()) } }]);
    expect(message).toEqual([
      { type: "image", source: { type: "base64", media_type: "image/png", data: png().toString("base64") } },
    ]);
    expect(response).toEqual([
      { type: "input_image", image_url: dataUri("image/png", png()) },
      { type: "input_text", text: "\n\nn.txt:\nnote" },
    ]);
  });

  test("text that starts like a picture is still text", async () => {
    const { call, localai } = await withFiles({
      "a.csv": "BMI,age\n22,40\n",
      "b.txt": Buffer.from("\uFEFFhello there", "utf16le"),
    });
    await call("chat", { ...ask("sum up"), attachments: ["a.csv"] });
    expect(localai.seen[0]?.json.messages[0].content[1]).toEqual({
      type: "text",
      text: "\n\na.csv:\nBMI,age\n22,40\n",
    });
    expect((await call("chat", { ...ask("sum up"), attachments: ["b.txt"] })).error).toContain("UTF-8");
  });

  test("or refused", async () => {
    const { call, localai } = await withFiles({ "a.pdf": "%PDF-1.7 text" });
    expect((await call("chat", { ...ask("read"), attachments: ["a.pdf"] })).error).toContain(
      "a.pdf is damaged",
    );
    expect((await call("chat", ask([{ type: "file", file: {} }]))).error).toContain(
      'ignore a message part of type "file"',
    );
    expect(localai.seen).toEqual([]);
  });
});

describe("generated media", () => {
  const MEDIA = {
    "POST /v1/images/generations": generated("/generated-images/a.png"),
    "POST /v1/images/upscale": generated("/generated-images/b.png"),
    "POST /3d/generations": generated("/generated-3d/c.glb"),
    "POST /video": { data: [{ b64_json: mp4().toString("base64") }] },
    "POST /v1/audio/speech": reply(200, SPEECH, "audio/wav"),
    "GET /generated-images/a.png": reply(200, png(4), "image/png"),
    "GET /generated-images/b.png": reply(200, png(8), "image/png"),
    "GET /generated-3d/c.glb": reply(200, glb(), "application/octet-stream"),
  };

  test("is fetched from the configured address with the key, saved, shown, and readable as a resource", async () => {
    const { result, client, localai } = await session(MEDIA, { env: { LOCALAI_API_KEY: "key" } });
    const { content } = await result("generate_image", { prompt: "a cat" });
    const { saved_path, uri, ...facts } = JSON.parse(content[0].text);
    const data = png().toString("base64");
    expect(facts).toMatchObject({ ok: true, mime_type: "image/png", size_bytes: png().length });
    expect(content.slice(1)).toEqual([{ type: "image", mimeType: "image/png", data }]);
    expect(readFileSync(saved_path)).toEqual(png());
    expect((await client.readResource({ uri })).contents).toEqual([
      { uri, mimeType: "image/png", blob: data },
    ]);
    expect((await client.readResource({ uri: `${uri}?offset=1&length=3` })).contents[0].blob).toBe(
      btoa("PNG"),
    );
    expect(localai.seen[1]?.headers.authorization).toBe("Bearer key");
    await expect(client.readResource({ uri: "localai-mcp://output/../a.png" })).rejects.toThrow();
  });

  test("feeds the next call", async () => {
    const { call, localai } = await session({ ...MEDIA, ...ACCEPTS });
    const image = await call("generate_image", { prompt: "a cat" });
    const larger = await call("upscale_image", { model: "m", image: image.saved_path });
    const mesh = await call("generate_3d_asset", { image: larger.uri });
    await call("transcribe_audio", { file: (await call("text_to_speech", { input: "hi" })).uri });
    expect((await uploaded(localai.seen[2], "image")).bytes).toEqual(png(4));
    expect(localai.seen[4]?.json.image).toBe(png(8).toString("base64"));
    expect(mesh).toMatchObject({
      mime_type: "model/gltf-binary",
      saved_path: expect.stringMatching(/\.glb$/),
    });
    expect((await uploaded(localai.seen.at(-1))).bytes).toEqual(SPEECH);
  });

  test("never puts base64 in the text", async () => {
    const { content } = await (await session(MEDIA)).result("generate_video", {
      prompt: "p",
      response_format: "b64_json",
    });
    expect(content).toHaveLength(1);
    expect(JSON.parse(content[0].text).saved_path).toMatch(/\.mp4$/);
    expect(content[0].text).not.toContain(mp4().toString("base64"));
  });

  test("comes as several files, and one that is lost does not lose the rest", async () => {
    const three = generated(
      "/generated-images/a.png",
      "/generated-images/lost.png",
      "/generated-images/b.png",
    );
    const { content } = await (await session({ ...MEDIA, "POST /v1/images/generations": three })).result(
      "generate_image",
      { prompt: "p", n: 3 },
    );
    expect(JSON.parse(content[0].text)).toMatchObject({
      ok: false,
      error: expect.stringContaining("lost.png"),
      more_files: [{ size_bytes: png(8).length }],
    });
    expect(content.map(({ type }) => type)).toEqual(["text", "image", "image"]);
  });

  test("over the inline limit is saved whole, and a picture is shown smaller", async () => {
    const large = png(1400, true);
    const routes = {
      ...MEDIA,
      "GET /generated-images/a.png": reply(200, large, "image/png"),
      "POST /v1/audio/speech": reply(200, wav(30), "audio/wav"),
    };
    const { result } = await session(routes);
    const { content } = await result("generate_image", { prompt: "p" });
    expect(readFileSync(JSON.parse(content[0].text).saved_path).equals(large)).toBe(true);
    expect(content[1]).toMatchObject({ type: "image", mimeType: "image/jpeg" });
    expect(Buffer.from(content[1].data, "base64").length).toBeLessThan(700_000);
    expect((await result("text_to_speech", { input: "long" })).content).toHaveLength(1);
  });

  test("is not kept when saving is off, unless it could not be sent", async () => {
    const { result, call, outputDir } = await session(MEDIA, { env: { LOCALAI_MCP_SAVE_BINARY: "false" } });
    const { content } = await result("text_to_speech", { input: "hi" });
    expect(content[1]).toEqual({ type: "audio", mimeType: "audio/wav", data: SPEECH.toString("base64") });
    expect(readdirSync(outputDir)).toEqual([]);
    expect(readFileSync((await call("generate_video", { prompt: "p" })).saved_path)).toEqual(mp4());
  });

  test("that was streamed as a WAV of unknown length gets its length", async () => {
    const streamed = Buffer.from(SPEECH).fill(0xff, 4, 8).fill(0xff, 40, 44);
    const { call } = await session({ "POST /*": reply(200, streamed, "audio/wav") });
    expect(readFileSync((await call("text_to_speech", { input: "hi", stream: true })).saved_path)).toEqual(
      SPEECH,
    );
  });

  test("that is empty is a failure", async () => {
    const { call, outputDir } = await session({
      ...MEDIA,
      "GET /generated-images/a.png": reply(200, "", "image/png"),
    });
    expect(await call("generate_image", { prompt: "p" })).toMatchObject({
      ok: false,
      error: expect.stringContaining("empty file"),
    });
    expect(readdirSync(outputDir)).toEqual([]);
  });

  test.each([
    [{ prompt: "a cat", negative_prompt: "dogs" }, "a cat|dogs"],
    [{ prompt: "a cat|blur", negative_prompt: "dogs|rain" }, "a cat|blur, dogs, rain"],
    [{ prompt: "a cat" }, "a cat"],
  ])("takes its negative prompt inside the prompt: %j", async (input, prompt) => {
    const { call, localai } = await session(MEDIA);
    await call("generate_image", input);
    expect(localai.seen[0]?.json).toEqual({ model: "image", seed: expect.any(Number), prompt });
  });

  describe("from inpainting's fallback", () => {
    const LOST = {
      "POST /v1/images/inpainting": generated("/generated-images/out.png"),
      "GET /generated-images/out.png": NO_SUCH_ROUTE,
    };

    test("reads each picture once, and counts it once against the upload limit", async () => {
      const picture = png(100, true);
      const web = await standIn({ "GET /*": reply(200, picture, "image/png") });
      const env = {
        LOCALAI_MCP_FILE_URL_HOSTS: "127.0.0.1",
        LOCALAI_MCP_MAX_UPLOAD_BYTES: String(2 * picture.length),
      };
      const { call } = await withFiles({}, { ...MEDIA, ...LOST }, env);
      const outcome = await call("inpaint_image", {
        model: "m",
        prompt: "p",
        image: `${web.url}/a`,
        mask: `${web.url}/b`,
      });
      expect(outcome).toMatchObject({ ok: true, saved_path: expect.stringContaining("inpaint_image-") });
      expect(web.requests()).toEqual(["GET /a", "GET /b"]);
    });

    test("explains an unknown model once", async () => {
      const routes = {
        ...LOST,
        "POST /v1/images/generations": reply(500, {}),
        "GET /v1/models": { data: [{ id: "img" }] },
      };
      const { call } = await withFiles({ "a.png": png() }, routes);
      const { error } = await call("inpaint_image", {
        model: "imx",
        prompt: "p",
        image: "a.png",
        mask: "a.png",
      });
      expect(error.match(/no installed model "imx"/g)).toHaveLength(1);
    });
  });

  test("from inpainting is made again on the image route when LocalAI cannot serve it", async () => {
    const routes = {
      ...MEDIA,
      "POST /v1/images/inpainting": generated("/generated-images/out.png"),
      "GET /generated-images/out.png": NO_SUCH_ROUTE,
    };
    const { call, localai } = await withFiles({ "a.png": png(4), "mask.png": png(8) }, routes);
    const input = { model: "m", prompt: "p", image: "a.png", mask: "mask.png" };
    expect([await call("inpaint_image", input), await call("inpaint_image", input)]).toMatchObject([
      { ok: true },
      { ok: true },
    ]);
    const posts = localai.seen.filter(({ method }) => method === "POST");
    expect(posts.map(({ path }) => path.split("/").at(-1))).toEqual([
      "inpainting",
      "generations",
      "generations",
    ]);
    const sent = async (field: string) => (await uploaded(posts[0], field)).bytes.toString("base64");
    const [image, mask_image] = [await sent("image"), await sent("mask")];
    expect(posts[1]?.json).toMatchObject({ ref_images: [image, mask_image], size: "512x512", step: 25 });
    expect(JSON.parse(atob(posts[1]?.json.file))).toEqual({ image, mask_image });
  });
});
