import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { readSettings } from "../app/settings.js";
import { convertPicture } from "../features/pictures/convert.js";
import { Media } from "../runtime/core/media.js";
import { sizeOfPicture } from "../runtime/files/pictures.js";
import { present } from "../runtime/mcp/present.js";
import {
  BLUE,
  drawing,
  filled,
  fromBase64,
  made,
  noise,
  RED,
  seen,
  sideways,
  WHITE,
} from "./support/pictures.js";
import { png } from "./support/samples.js";
import { scratchFolder, session } from "./support/session.js";

const parts = ({ content: [text, ...blocks] }) => ({
  outcome: JSON.parse(text.text),
  blocks: blocks.map(({ data }) => fromBase64(data)),
});

async function generated(...pictures: Buffer[]) {
  const { result } = await session({ "POST /*": made(...pictures) });
  return parts(await result("generate_image", { prompt: "p" }));
}

async function shown(path: string, mime_type: string) {
  const file = {
    saved_path: path,
    uri: pathToFileURL(path).href,
    mime_type,
    size_bytes: readFileSync(path).length,
  };
  return parts(await present({ ok: true, ...file }, readSettings({ LOCALAI_MCP_SAVE_BINARY: "false" })));
}

describe("an image block", () => {
  test("has no side over 2,000 px, however few its bytes, and the saved file stays whole", async () => {
    const wide = await filled(2560, 1440, "teal").png().toBuffer();
    const { outcome, blocks } = await generated(wide);
    expect(outcome).toMatchObject({
      width: 2560,
      height: 1440,
      note: "Shown as a smaller copy (2000x1125).",
    });
    expect(await seen(blocks[0])).toMatchObject({ format: "png", width: 2000, height: 1125 });
    expect(readFileSync(outcome.saved_path).equals(wide)).toBe(true);
  });

  test("is upright", async () => {
    const { outcome, blocks } = await generated(await sideways(60, 80));
    const block = await seen(blocks[0]);
    expect([outcome, block]).toMatchObject(Array(2).fill({ width: 60, height: 80 }));
    expect([block.at(55, 5), block.at(5, 75)]).toEqual([RED, BLUE]);
  });

  test("leaves room for the other pictures of a result", async () => {
    const large = await noise(900, 900).png().toBuffer();
    const { blocks } = await generated(large, large, large, large);
    expect(blocks).toHaveLength(4);
    expect(Buffer.concat(blocks).length).toBeLessThanOrEqual(700_000);
  });

  test.each(["tiff", "avif"] as const)("is a copy of a %s, which hosts cannot take", async (format) => {
    const { outcome, blocks } = await generated(await filled(40, 30, "red").toFormat(format).toBuffer());
    expect(outcome).toMatchObject({ mime_type: `image/${format}`, note: "Shown as a copy." });
    expect(await seen(blocks[0])).toMatchObject({ format: expect.stringMatching(/png|jpeg/), width: 40 });
  });

  test("is left out, with the cause, for a picture that is cut short", async () => {
    const { outcome, blocks } = await generated(png(200, true).subarray(0, 20_000));
    expect(outcome).toMatchObject({ ok: true, note: expect.stringMatching(/^Not shown: .*damaged/) });
    expect(blocks).toEqual([]);
  });

  test.each(["a.svg", "misnamed.png"])("of the SVG in %s draws no other file", async (name) => {
    const folder = scratchFolder();
    const other = join(folder, "other.png");
    await filled(9, 9, "red").toFile(other);
    const images = ["other.png", other, pathToFileURL(other)].map(
      (href) => `<image href="${href}" width="9" height="9"/>`,
    );
    writeFileSync(
      join(folder, name),
      drawing(18, 9, `${images.join("")}<rect x="9" width="9" height="9" fill="blue"/>`),
    );
    const block = await seen((await shown(join(folder, name), "image/svg+xml")).blocks[0]);
    expect([block.at(4, 4), block.at(14, 4)]).toEqual([WHITE, BLUE]);
  });

  test("of the user's own file never costs them the file, even when saving is off", async () => {
    const path = join(scratchFolder(), "mine [1].png");
    writeFileSync(path, png(8));
    expect(await shown(path, "image/png")).toMatchObject({
      outcome: { saved_path: path, width: 8 },
      blocks: [png(8)],
    });
    expect(existsSync(path)).toBe(true);
  });
});

test("what is no picture has no size", async () => {
  expect(await sizeOfPicture(Buffer.from("BMI,age"))).toBeUndefined();
  expect(await sizeOfPicture(join(scratchFolder(), "absent.png"))).toBeUndefined();
});

describe("a converted picture", () => {
  const convert = async (bytes: Buffer, type: string, extension: string) =>
    (await convertPicture(Media.of("a", `image/${type}`, bytes), extension)).bytes();

  test.each(["png", "jpg", "jpeg", "webp", "gif", "avif", "TIFF"])(
    "is upright and whole as %s",
    async (extension) => {
      const picture = await seen(await convert(await sideways(60, 80), "jpeg", extension));
      const format = { jpg: "jpeg", avif: "heif" }[extension] ?? extension.toLowerCase();
      expect(picture).toMatchObject({ format, width: 60, height: 80 });
      expect([picture.at(55, 5), picture.at(5, 75)]).toEqual([RED, BLUE]);
    },
  );

  test("keeps transparency, or has white for it as a JPEG", async () => {
    const clear = await filled(8, 8, "#00000000").png().toBuffer();
    expect((await seen(await convert(clear, "png", "jpg"))).at(4, 4)).toEqual(WHITE);
    for (const extension of ["webp", "gif", "avif", "tiff"]) {
      expect((await seen(await convert(clear, "png", extension))).data[3], extension).toBeLessThan(3);
    }
  });

  test("keeps its frames if it can, and its bytes if it has the format already", async () => {
    const frames = await Promise.all(["red", "blue"].map((colour) => filled(8, 8, colour).png().toBuffer()));
    const gif = await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer();
    expect(await sharp(await convert(gif, "gif", "webp")).metadata()).toMatchObject({ pages: 2, height: 8 });
    expect(await convert(gif, "gif", "gif")).toEqual(gif);
  });
});
