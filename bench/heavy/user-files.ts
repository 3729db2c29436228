import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import sharp from "sharp";
import { pdf } from "../../test/support/documents.js";
import type { Json } from "../driver.js";
import { ffmpeg, recordMemo } from "../ffmpeg.js";
import { times, wav } from "../fixtures.js";
import { eachLog, writeLogs } from "../logs.js";
import { PHOTO, photo } from "../photos.js";
import { sentence } from "../prose.js";
import type { HeavyCall } from "./call.js";

const PDF_PAGES = 500;
const LINES_A_PAGE = 45;

function previewing(format: "jpeg" | "png"): HeavyCall {
  return {
    name: `A preview of a 12-megapixel ${format.toUpperCase()}`,
    async prepare(rig) {
      const path = rig.path(`preview.${format}`);
      await writeFile(
        path,
        format === "png"
          ? await sharp(await photo(0))
              .png()
              .toBuffer()
          : await photo(1),
      );
      return async (driver) => {
        const input = { tool_name: "show_file", arguments: JSON.stringify({ path }) };
        const blocks = await driver.content("execute_additional_tool", input);
        assert(
          blocks.some(({ type }: Json) => type === "image"),
          blocks[0].text,
        );
      };
    },
  };
}

export const jpegPreview = previewing("jpeg");
export const pngPreview = previewing("png");

export const inpainting: HeavyCall = {
  name: "Inpainting 12 megapixels",
  async prepare(rig) {
    const image = rig.path("inpaint.jpg");
    await writeFile(image, await photo(0));
    const input = { image, prompt: "sand", region: { x: 0.7, y: 0.7, width: 0.3, height: 0.3 } };
    return async (driver) => {
      const { saved_path } = await driver.call("inpaint_image", input);
      assert.equal((await sharp(saved_path).metadata()).width, PHOTO.width);
    };
  },
};

export const speechSegments: HeavyCall = {
  name: "Finding speech in a 10-minute stereo WAV",
  async prepare(rig) {
    const audio = rig.path("ten-minutes.wav");
    await writeFile(audio, wav(600 * 44_100 * 4, { rate: 44_100, channels: 2 }));
    return async (driver) => {
      const { data } = await driver.callHidden("detect_speech_segments", { audio });
      assert(data.segments.at(-1).end > 590, "The end of the recording was not heard.");
    };
  },
};

export const longRecording: HeavyCall = {
  name: "Transcribing 20 minutes of AAC",
  needsFfmpeg: true,
  async prepare(rig) {
    const [minute, file] = [rig.path("minute.m4a"), rig.path("meeting.m4a")];
    await recordMemo(minute, 60);
    await ffmpeg("-stream_loop", "19", "-i", minute, "-c", "copy", file);
    return async (driver) => {
      const { data } = await driver.callHidden("transcribe_audio", { file, response_format: "json" });
      assert.equal(Math.round(data.duration / 60), 20);
    };
  },
};

export const longPdf: HeavyCall = {
  name: `Summarising a PDF of ${PDF_PAGES} pages`,
  async prepare(rig) {
    const file = rig.path("long.pdf");
    const nextLine = ") Tj 0 -14 Td (";
    const page = (index: number): string =>
      times(LINES_A_PAGE, (at) => sentence(index * LINES_A_PAGE + at).slice(0, 80)).join(nextLine);
    await writeFile(file, pdf([...times(PDF_PAGES - 1, page), "FATAL on the last page"]));
    return async (driver) =>
      assert.match((await driver.callHidden("ask_document", { file })).text, /FATAL on the last page/);
  },
};

export const largeBatch: HeavyCall = {
  name: "`each` over 5,000 files",
  async prepare(rig) {
    const folder = writeLogs(rig, 5000);
    return async (driver) =>
      assert.equal((await eachLog(driver, folder, rig.path(`${randomUUID()}.csv`))).done, 5000);
  },
};

export const largeFolder: HeavyCall = {
  name: "Listing a folder of 20,000 files",
  async prepare(rig) {
    const path = writeLogs(rig, 20_000);
    return async (driver) => assert.equal((await driver.callHidden("list_files", { path })).total, 20_000);
  },
};
