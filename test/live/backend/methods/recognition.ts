import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { bool, bytes, float, list, nested, string } from "../fields.js";
import { inventBytes, inventVector, similarity } from "../invent.js";
import { readPicture } from "../media/photo.js";
import { secondsOf } from "../media/wav.js";
import { unary } from "../method.js";

const BOX = { x: float(1), y: float(2), width: float(3), height: float(4) };
const PAIR = { first: string(1), second: string(2) };
const MATCH = { same: bool(1), distance: float(2), threshold: float(3) };
const THRESHOLD = 0.25;

/** Objects, faces and voices. LocalAI sends a picture as base64, and a recording as a path. */
export const recognition = {
  Detect: unary(
    { picture: string(1) },
    { objects: list(nested(1, { ...BOX, confidence: float(5), label: string(6), mask: bytes(7) })) },
    ({ picture }) => ({
      objects: [{ ...middleOf(picture), confidence: 0.75, label: "lighthouse", mask: maskOfMiddle() }],
    }),
  ),

  FaceAnalyze: unary(
    { picture: string(1) },
    { faces: list(nested(1, { box: nested(1, BOX), confidence: float(2), age: float(3) })) },
    ({ picture }) => ({ faces: [{ box: middleOf(picture), confidence: 0.75, age: inventAge(picture) }] }),
  ),

  FaceVerify: unary(PAIR, MATCH, ({ first, second }) =>
    compare(inventVector([first]), inventVector([second])),
  ),

  VoiceAnalyze: unary(
    { recording: string(1) },
    { speakers: list(nested(1, { end: float(2), age: float(3) })) },
    ({ recording }) => ({
      speakers: [{ end: secondsOf(readFileSync(recording)), age: inventAge(voiceprint(recording)) }],
    }),
  ),

  VoiceEmbed: unary({ recording: string(1) }, { vector: list(float(1)) }, ({ recording }) => ({
    vector: voiceprint(recording),
  })),

  VoiceVerify: unary(PAIR, MATCH, ({ first, second }) => compare(voiceprint(first), voiceprint(second))),
};

function middleOf(picture: string) {
  const { width, height } = readPicture(picture);
  return { x: width / 4, y: height / 4, width: width / 2, height: height / 2 };
}

/** Four pixels a side, since a mask need not have the size of its picture. */
function maskOfMiddle(): Buffer {
  const mask = new PNG({ width: 4, height: 4 });
  for (let at = 0; at < 16; at++)
    mask.data.writeUInt32BE([5, 6, 9, 10].includes(at) ? 0xffffffff : 0xff, at * 4);
  return PNG.sync.write(mask, { colorType: 0 });
}

function inventAge(person: unknown): number {
  return 20 + (inventBytes(1, person).readUInt8() % 60);
}

function voiceprint(recording: string): number[] {
  return inventVector([readFileSync(recording, "base64")]);
}

/** Only identical files give close vectors, so only they count as the same person. */
function compare(first: number[], second: number[]) {
  const distance = Math.max(0, 1 - similarity(first, second));
  return { same: distance < THRESHOLD, distance, threshold: THRESHOLD };
}
