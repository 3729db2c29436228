import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import {
  BLUE,
  drawing,
  filled,
  GREEN,
  made,
  noise,
  RED,
  seen,
  sideways,
  uploaded,
  withPictures,
} from "./support/pictures.js";
import { png } from "./support/samples.js";

/** As some backends do, this one ignores the mask and paints everything. */
const PAINTS_GREEN = { "POST /*": async () => made(await filled(512, 512, "lime").png().toBuffer()) };
const ASK = { prompt: "p", image: "a" };
const layer = (width: number, height: number, shapes: string) =>
  sharp(drawing(width, height, shapes))
    .png()
    .toBuffer();

/** The smallest box around the pixels that differ. */
async function changed(before: Buffer, after: string) {
  const pixels = (source) =>
    sharp(source, { autoOrient: true, ignoreIcc: true })
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
  const [old, now] = await Promise.all([pixels(before), pixels(after)]);
  expect([now.info.width, now.info.height]).toEqual([old.info.width, old.info.height]);
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let at = 0; at < old.data.length / 4; at++) {
    if (old.data.readUInt32BE(at * 4) === now.data.readUInt32BE(at * 4)) continue;
    const [x, y] = [at % old.info.width, Math.floor(at / old.info.width)];
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      Math.max(bottom, y + 1),
    ];
  }
  return { left, top, right, bottom };
}

test("a corner of a phone photo is repainted from a crop, and only the result is kept", async () => {
  const photo = await sideways(1500, 2000);
  const { call, localai, outputDir } = await withPictures({ a: photo }, PAINTS_GREEN);
  const outcome = await call("inpaint_image", {
    ...ASK,
    region: { x: 0.8, y: 0.8, width: 0.2, height: 0.2 },
  });
  expect(outcome).toMatchObject({ ok: true, mime_type: "image/png", width: 1500, height: 2000 });
  expect(await changed(photo, outcome.saved_path)).toEqual({
    left: 1200,
    top: 1600,
    right: 1500,
    bottom: 2000,
  });
  const result = await seen(outcome.saved_path);
  expect([result.at(1499, 1999), result.at(1200, 1800)]).toEqual([GREEN, BLUE]);
  const image = await seen(await uploaded(localai.seen[0], "image"));
  const mask = await seen(await uploaded(localai.seen[0], "mask"));
  expect([image.width, image.height, image.at(9, 9), mask.at(9, 9)[0], mask.at(500, 500)[0]]).toEqual([
    512,
    512,
    BLUE,
    0,
    255,
  ]);
  expect(readdirSync(outputDir).filter((name) => name.endsWith(".png"))).toEqual([
    basename(outcome.saved_path),
  ]);
});

test("any region of any picture changes, and nothing outside it does", async () => {
  const { call, root } = await withPictures({}, PAINTS_GREEN);
  const span = fc.tuple(fc.nat(300), fc.integer({ min: 1, max: 300 }), fc.nat(300));
  const property = fc.asyncProperty(span, span, async ([left, width, right], [top, height, bottom]) => {
    const [across, down] = [left + width + right, top + height + bottom];
    const picture = await filled(across, down, "red").png().toBuffer();
    await sharp(picture).toFile(join(root, "a"));
    const region = { x: left / across, y: top / down, width: width / across, height: height / down };
    const { saved_path } = await call("inpaint_image", { ...ASK, region });
    expect(await changed(picture, saved_path)).toEqual({
      left,
      top,
      right: left + width,
      bottom: top + height,
    });
    expect((await seen(saved_path)).at(left + width / 2, top + height / 2)).toEqual(GREEN);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test.each([
  ["transparency", () => noise(200, 100, 4).png()],
  ["a phone's colour profile", () => noise(200, 100).withIccProfile("p3").jpeg()],
  ["greys and transparency", () => noise(200, 100, 4).toColourspace("b-w").png()],
  ["only greys", () => noise(200, 100, 1).toColourspace("b-w").png()],
  ["a palette", () => noise(200, 100).gif()],
])("a picture with %s keeps every value outside the region", async (_what, make) => {
  const picture = await make().toBuffer();
  const { call } = await withPictures({ a: picture }, PAINTS_GREEN);
  const { saved_path } = await call("inpaint_image", {
    ...ASK,
    region: { x: 0.25, y: 0.5, width: 0.5, height: 0.25 },
  });
  expect(await changed(picture, saved_path)).toEqual({ left: 50, top: 50, right: 150, bottom: 75 });
  expect((await sharp(saved_path).metadata()).icc).toEqual((await sharp(picture).metadata()).icc);
});

test("what LocalAI paints lands where it was cut from, on a picture that is not square", async () => {
  const picture = await layer(
    3000,
    400,
    '<rect width="3000" height="400" fill="red"/><rect x="1500" y="200" width="1500" height="200" fill="blue"/>',
  );
  const echo = { "POST /*": async (request) => made(await uploaded(request, "image")) };
  const { call } = await withPictures({ a: picture }, echo);
  const result = await seen(
    (await call("inpaint_image", { ...ASK, region: { x: 0.4, y: 0, width: 0.2, height: 1 } })).saved_path,
  );
  expect([result.at(1496, 204), result.at(1504, 196), result.at(1504, 204)]).toEqual([RED, RED, BLUE]);
});

const BOX = 'x="20" y="10" width="40" height="20"';
const hole = async (picture) =>
  picture
    .composite([{ input: await layer(100, 50, `<rect ${BOX}/>`), blend: "dest-out" }])
    .png()
    .toBuffer();

test.each([
  ["white on black", () => layer(100, 50, `<rect width="100" height="50"/><rect ${BOX} fill="white"/>`)],
  [
    "white on black with an empty edge",
    () => layer(100, 50, `<rect width="90" height="50"/><rect ${BOX} fill="white"/>`),
  ],
  ["white on an empty layer", () => layer(100, 50, `<rect ${BOX} fill="white"/>`)],
  ["red on an empty layer", () => layer(100, 50, `<rect ${BOX} fill="red"/>`)],
  ["faint red on an empty layer", () => layer(100, 50, `<rect ${BOX} fill="red" opacity="0.4"/>`)],
  ["a hole in the picture", () => hole(noise(100, 50))],
  ["a hole in a black layer", () => hole(filled(100, 50, "black"))],
  ["a hole in a white layer", () => hole(filled(100, 50, "white"))],
])("a smaller mask of %s means what its maker meant", async (_what, make) => {
  const picture = await filled(200, 100, "red").png().toBuffer();
  const { call } = await withPictures({ a: picture, mask: await make() }, PAINTS_GREEN);
  const { saved_path } = await call("inpaint_image", { ...ASK, mask: "mask" });
  const { left, top, right, bottom } = await changed(picture, saved_path);
  expect([left, top, right, bottom].map((edge) => Math.round(edge / 10))).toEqual([4, 2, 12, 6]);
});

test("a thin line is painted over in full", async () => {
  const mask = await layer(
    1500,
    1000,
    '<rect width="1500" height="1000"/><rect y="500" width="1500" height="2" fill="white"/>',
  );
  const picture = await filled(1500, 1000, "red").png().toBuffer();
  const { call } = await withPictures({ a: picture, mask }, PAINTS_GREEN);
  const { saved_path } = await call("inpaint_image", { ...ASK, mask: "mask" });
  expect(await changed(picture, saved_path)).toEqual({ left: 0, top: 500, right: 1500, bottom: 502 });
  expect((await seen(saved_path)).at(700, 500)).toEqual(GREEN);
});

test.each([
  [{}, /either mask or region/],
  [{ mask: "a", region: { x: 0, y: 0, width: 1, height: 1 } }, /not both/],
  [{ mask: "black" }, /mask: it marks nothing/],
  [{ mask: "clear" }, /mask: it marks nothing/],
  [{ region: { x: 50, y: 0, width: 25, height: 10 } }, /not pixels.*"x":0.5,"y":0,"width":0.25,"height":0.1/],
  [{ region: { x: 0.8, y: 0, width: 0.9, height: 1 } }, /outside the picture/],
  [{ region: { x: -0.1, y: 0, width: 0.5, height: 1 } }, /outside the picture/],
  [{ region: { x: 0.5, y: 0.5, width: 0, height: 0.1 } }, /empty/],
])("%j is refused before anything is sent", async (given, answer) => {
  const files = {
    a: png(100),
    black: await filled(8, 8, "black").png().toBuffer(),
    clear: await layer(8, 8, ""),
  };
  const { call, localai } = await withPictures(files, PAINTS_GREEN);
  const { error, next } = await call("inpaint_image", { ...ASK, ...given });
  expect(`${error} ${next}`).toMatch(answer);
  expect(localai.seen).toEqual([]);
});
