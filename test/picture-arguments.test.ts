import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { fitPicture } from "../features/pictures/fit.js";
import { PICTURE_HOOKS } from "../features/pictures/hooks.js";
import { operations } from "../generated/catalog.js";
import { Media } from "../runtime/core/media.js";
import {
  BLUE,
  drawing,
  filled,
  fromBase64,
  HEIC,
  made,
  noise,
  RED,
  seen,
  sideways,
  uploaded,
  WHITE,
  withPictures,
} from "./support/pictures.js";
import { png } from "./support/samples.js";
import { textOf } from "./support/session.js";

const MAKES = { "POST /*": made(png()) };

/** A PNG whose header claims this size. */
function claiming(width: number, height: number): Buffer {
  const bytes = png();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

describe("a picture argument", () => {
  test("is fitted for every operation but the branding upload", () => {
    const hooked = PICTURE_HOOKS.map(({ operationName }) => operationName);
    const takesPictures = operations.filter(({ files = {} }) =>
      Object.values(files).some(([kind]) => kind === "image"),
    );
    expect(takesPictures.filter(({ name }) => !hooked.includes(name)).map(({ path }) => path)).toEqual([
      expect.stringContaining("branding"),
    ]);
  });

  test("goes upright and no larger than needed, and the original is left alone", async () => {
    const photo = await sideways(3000, 4000);
    const { call, localai, root } = await withPictures({ "a.jpg": photo }, MAKES);
    await call("generate_video", { prompt: "p", start_image: "a.jpg" });
    const sent = await seen(fromBase64(localai.seen[0].json.start_image));
    expect(sent).toMatchObject({ format: "jpeg", orientation: undefined, width: 1775, height: 2366 });
    expect([sent.at(1700, 9), sent.at(9, 2300)]).toEqual([RED, BLUE]);
    expect(readFileSync(join(root, "a.jpg")).equals(photo)).toBe(true);
  });

  test("is not shrunk for an upscale, even if it is over LocalAI's limit", async () => {
    const { call, localai } = await withPictures(
      { "a.png": await noise(2600, 2000).png().toBuffer() },
      MAKES,
    );
    await call("upscale_image", { model: "m", image: "a.png" });
    expect(localai.seen[0].bytes.length).toBeLessThan(15e6);
    expect(await seen(await uploaded(localai.seen[0], "image"))).toMatchObject({ width: 2600, height: 2000 });
  });

  test("shares one request with the others, and a small one goes as it is", async () => {
    const files = { "a.png": await noise(1400, 1400).png().toBuffer(), "b.png": png() };
    const { call, localai } = await withPictures(files, MAKES);
    await call("generate_image", { prompt: "p", file: "a.png", ref_images: ["a.png", "b.png", "a.png"] });
    expect(localai.seen[0].bytes.length).toBeLessThan(15e6);
    expect(fromBase64(localai.seen[0].json.ref_images[1])).toEqual(png());
  });

  test("keeps its transparency for a 3D model, and is put on white for one that looks at it", async () => {
    const { call, localai } = await withPictures(
      { "a.webp": await filled(8, 8, "#00000000").webp().toBuffer() },
      MAKES,
    );
    await call("generate_3d_asset", { image: "a.webp" });
    await call("detect_objects", { image: "a.webp" });
    const [cutOut, onWhite] = await Promise.all(localai.seen.map(({ json }) => seen(fromBase64(json.image))));
    expect([cutOut.format, cutOut.data[3], onWhite.at(4, 4)]).toEqual(["png", 0, WHITE]);
  });

  test("goes as it is if it is a BMP, which only the backends read", async () => {
    const bmp = Buffer.from("BM".padEnd(58, "\0"));
    bmp.writeUInt32LE(40, 14);
    const { call, localai } = await withPictures({ "a.bmp": bmp }, { "POST /*": { detections: [{ x: 3 }] } });
    expect((await call("detect_objects", { image: "a.bmp" })).data.detections).toMatchObject([{ x: 3 }]);
    expect(fromBase64(localai.seen[0].json.image)).toEqual(bmp);
  });

  test.each([
    ["cut short", png(200, true).subarray(0, 20_000), /damaged/, /copy/],
    ["a cut-off HEIC", HEIC.subarray(0, -60), /damaged/, /JPEG/],
    ["too large", claiming(9000, 6000), /9000x6000.* 52 megapixels/, /smaller/],
  ])("that is %s is refused with the cause and the remedy", async (_what, bytes, cause, remedy) => {
    const { call, localai } = await withPictures({ "a.png": bytes }, MAKES);
    const { error, next } = await call("generate_3d_asset", { image: "a.png" });
    expect([error, next]).toEqual([expect.stringMatching(cause), expect.stringMatching(remedy)]);
    expect(localai.seen).toEqual([]);
  });

  test("keeps its own name in a request for consent", async () => {
    const routes = { "POST /v1/face/identify": { matches: [{ name: "Ann", distance: 0 }] } };
    const { call } = await withPictures({ "a.jpg": await sideways(60, 80) }, routes);
    const { needs_confirmation } = await call("register_face", { model: "m", name: "Bo", img: "a.jpg" });
    expect(needs_confirmation.arguments).toEqual({ request: { model: "m", name: "Bo", img: "a.jpg" } });
  });
});

describe("a picture for a chat", () => {
  const fitted = async (type: string, bytes: Buffer) =>
    (await fitPicture(Media.of("a", `image/${type}`, bytes), 12)).bytes();

  test("is a PNG or JPEG, and upright", async () => {
    expect((await seen(await fitted("webp", await filled(8, 8, "red").webp().toBuffer()))).format).toBe(
      "jpeg",
    );
    expect((await seen(await fitted("jpeg", await sideways(60, 80)))).at(55, 5)).toEqual(RED);
  });

  test("may be an iPhone's HEIC", async () => {
    const picture = await seen(await fitted("heic", HEIC));
    const isRed = (x: number, y: number) => picture.at(x, y)[0] > 200;
    expect([picture.width, isRed(58, 5), isRed(5, 5)]).toEqual([64, true, false]);
  });

  test("leaves room for eleven more", async () => {
    const photo = await fitted("jpeg", await noise(4032, 3024).jpeg().toBuffer());
    expect(12 * photo.toString("base64").length).toBeLessThan(15e6);
  });

  test.each([
    [3840, 2160],
    [1080, 8000],
  ])("keeps every pixel of a %ix%i screenshot", async (width, height) => {
    const screenshot = await filled(width, height, "#ffffffff").png().toBuffer();
    expect((await fitted("png", screenshot)).equals(screenshot)).toBe(true);
  });
});

describe("places in an answer refer to the upright original", () => {
  /** What a model would say of the lower right quarter of whatever it was sent. */
  const quarter = async (uri: string) => {
    const { width, height } = await sharp(fromBase64(uri)).metadata();
    return { x: width / 2, y: height / 2, width: width / 2, height: height / 2 };
  };

  test("for detections, which come drawn and with their masks as files", async () => {
    const mask = await sharp(
      drawing(
        30,
        40,
        '<rect width="30" height="40"/><rect x="15" y="20" width="15" height="20" fill="white"/>',
      ),
    )
      .png()
      .toBuffer();
    const detect = async ({ json }) => ({
      detections: [
        {
          ...(await quarter(json.image)),
          class_name: '</text><rect width="9999" height="9999"/>&\0',
          mask: mask.toString("base64"),
        },
      ],
    });
    const routes = { ...MAKES, "POST /v1/detection": detect };
    const { result, call, localai, outputDir } = await withPictures(
      { "a.jpg": await sideways(3000, 4000) },
      routes,
    );
    const answer = await result("detect_objects", {
      image: "a.jpg",
      points: [3000, 4000, 1],
      boxes: [0, 0, 3000, 4000],
    });
    const { data, saved_path } = JSON.parse(textOf(answer));
    expect(localai.seen[0].json.points.map(Math.round)).toEqual([1775, 2366, 1]);
    expect(localai.seen[0].json.boxes.map(Math.round)).toEqual([0, 0, 1775, 2366]);
    expect(data).toMatchObject({
      detections: [{ x: 1500, y: 2000, width: 1500, height: 2000 }],
      image_size: { width: 3000, height: 4000 },
    });
    expect(answer.content.map(({ type }) => type)).toEqual(["text", "image"]);
    const drawn = await seen(saved_path);
    expect([drawn.at(887, 2000), drawn.at(1300, 2000)]).toEqual([[255, 255, 0], BLUE]);

    const saved = await seen(join(outputDir, basename(data.detections[0].mask)));
    expect([saved.width, saved.height, saved.at(2000, 3000), saved.at(1000, 3000)]).toEqual([
      3000,
      4000,
      WHITE,
      [0, 0, 0],
    ]);
    expect(
      await call("inpaint_image", { prompt: "p", image: "a.jpg", mask: data.detections[0].mask }),
    ).toMatchObject({ ok: true, width: 3000 });
  });

  test.each([
    ["rfdetr", 20],
    ["rfdetr-cpp", 30],
  ])("as the corner of a box from %s", async (backend, x) => {
    const routes = {
      "GET /api/models/config-json/*": { backend },
      "POST /*": { detections: [{ x: 30, y: 30, width: 20, height: 20 }] },
    };
    const { call } = await withPictures({ "a.png": png(64) }, routes);
    expect((await call("detect_objects", { model: "m", image: "a.png" })).data.detections).toMatchObject([
      { x, y: x },
    ]);
  });

  test("for faces", async () => {
    const area = async (uri: string) => {
      const { width: w, height: h, ...corner } = await quarter(uri);
      return { ...corner, w, h };
    };
    const { call } = await withPictures(
      { "a.jpg": await sideways(4000, 5000), "b.png": png(8) },
      {
        "POST /v1/face/analyze": async ({ json }) => ({ faces: [{ region: await area(json.img) }] }),
        "POST /v1/face/verify": async ({ json }) => ({
          img1_area: await area(json.img1),
          img2_area: await area(json.img2),
        }),
      },
    );
    const region = { x: 2000, y: 2500, w: 2000, h: 2500 };
    expect((await call("analyze_face", { img: "a.jpg" })).data.faces).toEqual([{ region }]);
    expect((await call("verify_faces", { img1: "a.jpg", img2: "b.png" })).data).toEqual({
      img1_area: region,
      img2_area: { x: 4, y: 4, w: 4, h: 4 },
    });
  });

  test("for depth, which comes as a picture with its numbers beside it", async () => {
    const depth = Array.from({ length: 300 * 400 }, (_, at) => (at === 0 ? 1e6 : at < 60_000 ? 9 : 2));
    const map = {
      width: 300,
      height: 400,
      depth,
      is_metric: true,
      intrinsics: [250, 0, 150, 0, 250, 200, 0, 0, 1],
    };
    const routes = { "POST /*": { ...map, point_colors: "AAAA".repeat(9000) } };
    const { result } = await withPictures({ "a.jpg": await sideways(600, 800) }, routes);
    const answer = await result("estimate_depth", { image: "a.jpg" });
    const outcome = JSON.parse(textOf(answer));
    expect(outcome).toMatchObject({
      note: expect.stringContaining("White is near (2 m), black is far (9 m)."),
      data: { intrinsics: [500, 0, 300, 0, 500, 400, 0, 0, 1] },
    });
    expect(textOf(answer).length).toBeLessThan(1000);
    const picture = await seen(outcome.more_files[0].saved_path);
    expect([picture.width, picture.at(300, 100), picture.at(300, 700)]).toEqual([600, [0, 0, 0], WHITE]);
    expect(JSON.parse(readFileSync(outcome.saved_path, "utf8")).data.depth).toEqual(depth);
  });
});

test.each([
  ["distance", 250, [0, 0, 0]],
  ["nearness", 0, WHITE],
])("in a relative depth map of %s, white is near", async (_kind, focalLength, whereLarger) => {
  const measure = ({ json }) => ({
    width: 2,
    height: 1,
    depth: [1, 5],
    intrinsics: json.include_pose && [focalLength],
  });
  const { call } = await withPictures({ "a.png": png(8) }, { "POST /*": measure });
  const { more_files, data } = await call("estimate_depth", { image: "a.png", include_depth: true });
  expect((await seen(more_files[0].saved_path)).at(7, 4)).toEqual(whereLarger);
  expect(data.intrinsics).toBeUndefined();
});

test("a restyled picture keeps the shape of its upright source", async () => {
  const { call, localai } = await withPictures({ "a.jpg": await sideways(600, 800) }, { "POST /*": {} });
  await call("generate_image", { prompt: "p", file: "a.jpg" });
  await call("generate_image", { prompt: "p", file: "a.jpg", size: "256x256" });
  expect(localai.seen.map(({ json }) => json.size)).toEqual(["448x576", "256x256"]);
});
