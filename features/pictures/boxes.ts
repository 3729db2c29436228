// Draws detections on a picture. Names need a font, which a machine may lack, so each box also has its
// place in the list as a number that is drawn from lines.

import type { SchemaDetection } from "../../generated/types.js";
import type { Media } from "../../runtime/core/media.js";
import { clip } from "../../runtime/core/outcome.js";
import { asJpeg } from "../../runtime/files/picture-copy.js";
import { decode, type Size } from "../../runtime/files/pictures.js";
import { openMedia } from "./fit.js";

const COLOURS = ["#ffd400", "#00e5ff", "#ff6ec7", "#7cff4f", "#ff9633", "#b9a2ff"];
/** The digits 0 to 9 as paths, 4 units wide and 8 high. */
const DIGITS = [
  "M0 0H4V8H0Z",
  "M1 1L2 0V8",
  "M0 0H4V4H0V8H4",
  "M0 0H4V8H0M1 4H4",
  "M0 0V4H4M4 0V8",
  "M4 0H0V4H4V8H0",
  "M4 0H0V8H4V4H0",
  "M0 0H4L1 8",
  "M0 0H4V8H0ZM0 4H4",
  "M4 4H0V0H4V8H0",
];
const DIGIT_STEP = 7;
const TAG_HEIGHT = 14;
const LONGEST_NAME = 40;
/** More would hide the picture. */
const MOST_BOXES = 300;

/** A JPEG of the picture with these detections, which are in its own pixels. */
export async function drawBoxes(media: Media, detections: SchemaDetection[]): Promise<Buffer> {
  const picture = await openMedia(media);
  const { width, height } = picture;
  const shapes = detections.slice(0, MOST_BOXES).map((one, index) => labelledBox(one, index, picture));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join("")}</svg>`;
  return decode(picture, (pixels) =>
    asJpeg(pixels.composite([{ input: Buffer.from(svg) }]), { quality: 88 }).toBuffer(),
  );
}

function labelledBox(detection: SchemaDetection, index: number, picture: Size): string {
  const { x = 0, y = 0, width = 0, height = 0, class_name: name = "" } = detection;
  const colour = COLOURS[index % COLOURS.length];
  const unit = Math.max(1, Math.max(picture.width, picture.height) / 600);
  const digits = [...String(index + 1)].map(
    (digit, at) => `<path transform="translate(${3 + at * DIGIT_STEP} 3)" d="${DIGITS[Number(digit)]}"/>`,
  );
  const tagWidth = 3 + digits.length * DIGIT_STEP;
  const tagTop = Math.max(0, y - TAG_HEIGHT * unit);
  return `
    <rect x="${x}" y="${y}" width="${width}" height="${height}" fill="none" stroke="${colour}" stroke-width="${2 * unit}"/>
    <g transform="translate(${Math.max(0, x - unit)} ${tagTop}) scale(${unit})" stroke-linejoin="round">
      <rect width="${tagWidth}" height="${TAG_HEIGHT}" fill="${colour}"/>
      <g fill="none" stroke="black" stroke-width="1.3">${digits.join("")}</g>
      <text x="${tagWidth + 3}" y="11" font-family="sans-serif" font-size="12" fill="${colour}"
        stroke="black" stroke-width="2.5" paint-order="stroke">${asXmlText(clip(name, LONGEST_NAME))}</text>
    </g>`;
}

/** A name may echo the user's prompt. XML has no way to write control characters, so they are dropped. */
function asXmlText(text: string): string {
  return text
    .replaceAll(/[\p{Cc}\p{Cs}\p{Cn}]/gu, "")
    .replaceAll(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
