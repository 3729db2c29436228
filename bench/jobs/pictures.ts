import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import Papa from "papaparse";
import sharp from "sharp";
import type { Json } from "../driver.js";
import { times } from "../fixtures.js";
import { difference, PHOTO, photo } from "../photos.js";
import { sentence } from "../prose.js";
import { figure } from "../report.js";
import { type Job, put } from "./job.js";

const PHOTOS = 24;
const MORNING_PICTURES = 8;

/** Decoded whole, so that a damaged file fails. */
async function sizeOf(picture: string | Buffer): Promise<string> {
  const { info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  return `${info.width}x${info.height}`;
}

function shownIn({ blocks }: Json): Promise<string> {
  const block = blocks.find(({ type }: Json) => type === "image");
  assert(block, "No picture was shown.");
  return sizeOf(Buffer.from(block.data, "base64"));
}

export const logo: Job = {
  name: "A logo saved as `assets/logo.png`",
  goal: "draw a logo",
  async run(assistant, { path }) {
    const request = { prompt: "A flat logo of a puffin for a bakery, two colours, on white" };
    await assistant.use("generate_image", { request, save_as: "assets/logo.png" });
    assert.equal((await sharp(path("assets/logo.png")).metadata()).format, "png");
    return `a PNG of ${await sizeOf(path("assets/logo.png"))}`;
  },
};

export const captions: Job = {
  name: `Captions for ${PHOTOS} photos of 12 megapixels`,
  goal: "caption the photos in a folder",
  async run(assistant, { path }) {
    const names = times(PHOTOS, (index) => `holiday/IMG_${4100 + index}.JPG`);
    for (const [index, name] of names.entries()) await put(path(name), await photo(index));
    const request = { messages: [{ role: "user", content: "Caption this photo in one sentence." }] };
    await assistant.use("chat", { request, each: "holiday", save_as: "captions.csv" });
    const table = await readFile(path("captions.csv"), "utf8");
    const { data: rows } = Papa.parse<Json>(table, { header: true, skipEmptyLines: true });
    assert.deepEqual(
      rows.map(({ file }) => file),
      names,
    );
    assert(
      rows.every(({ text, error }) => text && !error),
      table,
    );
    return `${rows.length} rows, from photos of ${figure((await photo(0)).length / 1e6)} MB`;
  },
};

export const corner: Job = {
  name: "A corner removed from a 12-megapixel photo",
  goal: "remove something from the corner of a photo",
  async run(assistant, { path }) {
    const [before, after] = [path("beach.jpg"), path("beach-clean.jpg")];
    await put(before, await photo(0));
    const region = { x: 0.8, y: 0.75, width: 0.2, height: 0.25 };
    const input = { image: "beach.jpg", prompt: "empty sand", region, save_as: "beach-clean.jpg" };
    await assistant.use("inpaint_image", input);
    assert.equal(await sizeOf(after), `${PHOTO.width}x${PHOTO.height}`);
    const inside = await difference(before, after, { left: 3500, top: 2500, width: 500, height: 500 });
    const outside = await difference(before, after, { left: 0, top: 0, width: 3000, height: 2000 });
    // Saving as JPEG moves every pixel a little.
    assert(inside > 20 && outside < 5, `The corner changed by ${inside}, and the rest by ${outside}.`);
    return `${await sizeOf(after)}, changed in the corner only`;
  },
};

export const objects: Job = {
  name: "The objects in such a photo",
  goal: "show me what objects are in this photo",
  async run(assistant, { path }) {
    await put(path("street.jpg"), await photo(2));
    const answer = await assistant.use("detect_objects", { request: { image: "street.jpg" } });
    assert(answer.data.detections.length > 0);
    return `${answer.data.detections.length} found, shown at ${await shownIn(answer)}`;
  },
};

export const depth: Job = {
  name: "Its depth",
  goal: "show how far away things are in this photo",
  async run(assistant) {
    const answer = await assistant.use("estimate_depth", { request: { image: "street.jpg" } });
    return `shown at ${await shownIn(answer)}`;
  },
};

export const again: Job = {
  name: "This morning's pictures, and one again with a new seed",
  goal: "show the pictures I made this morning and redo one",
  async run(assistant, { aside }) {
    const prompts = times(MORNING_PICTURES, (index) => `Watercolour. ${sentence(index)}`);
    const made: Json[] = [];
    for (const prompt of prompts) made.push(await aside.use("generate_image", { request: { prompt } }));
    const { data: rows } = await assistant.use("list_outputs", { kind: "image", since: "today" });
    const rowOf = ({ seed }: Json): Json => rows.find((row: Json) => row.seed === seed);
    assert(made.every(rowOf), "A picture of this morning is not listed.");

    const [first] = made;
    const second = await assistant.use("regenerate", { path: rowOf(first).path, changes: '{"seed":-1}' });
    assert(second.seed >= 0 && second.seed !== first.seed);
    assert(!(await readFile(first.saved_path)).equals(await readFile(second.saved_path)));
    return `${rows.length} listed; a new picture of ${await sizeOf(second.saved_path)}`;
  },
};
