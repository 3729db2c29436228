// Just enough H.264 for a still picture, since Node has no video encoder. H.264 can hold uncompressed
// blocks of 16 by 16 pixels, and frames that say "nothing changed". Bits are written as strings of 0 and 1,
// in the order of the syntax tables in section 7.3 of the standard.

export interface Size {
  width: number;
  height: number;
}

/** Constrained Baseline profile, level 4. */
export const CODEC = "avc1.42c028";

const UNIT = { sequenceSettings: 0x67, pictureSettings: 0x68, keyFrame: 0x65, laterFrame: 0x41 };
const SLICE = { predicted: 5, standalone: 7 };
const UNCOMPRESSED_BLOCK = 25;

/** The stream's settings, and a first frame of one colour, given as Y, Cb and Cr. */
export function keyFrame(size: Size, [y = 0, cb = 0, cr = 0]: Uint8Array): Buffer {
  const pixels = Buffer.concat([Buffer.alloc(256, y), Buffer.alloc(64, cb), Buffer.alloc(64, cr)]);
  // After the frame's number: picture id 0, two flags off, and no change of quantiser.
  const header = `${sliceStart(SLICE.standalone, 0)} 1 00 1`;
  const blocks = Array.from({ length: blockCount(size) }, (_, at) => [
    toBytes(`${at === 0 ? header : ""} ${golomb(UNCOMPRESSED_BLOCK)}`),
    pixels,
  ]);
  return Buffer.concat([
    unit(UNIT.sequenceSettings, sequenceSettings(size)),
    // Every setting is zero or off: "1" is the number 0, and "0" is a flag.
    unit(UNIT.pictureSettings, "1 1 00 1 1 1 000 1 1 1 000"),
    unit(UNIT.keyFrame, "", Buffer.concat(blocks.flat())),
  ]);
}

/** A frame that skips every block, and so shows the frame before it again. */
export function repeatedFrame(size: Size, frame: number): Buffer {
  // After the frame's number: three flags off, and no change of quantiser.
  return unit(UNIT.laterFrame, `${sliceStart(SLICE.predicted, frame)} 000 1 ${golomb(blockCount(size))}`);
}

function sequenceSettings({ width, height }: Size): string {
  const croppedPairs = (pixels: number) => golomb((blocksIn(pixels) * 16 - pixels) >> 1);
  return [
    fixed(Number.parseInt(CODEC.slice(-6), 16), 24),
    golomb(0), // The id of these settings
    golomb(0), // Frame numbers take 4 bits
    golomb(2), // Frames are shown in the order they come
    golomb(1), // One reference frame
    "0", // No gaps in the frame numbers
    golomb(blocksIn(width) - 1),
    golomb(blocksIn(height) - 1),
    "1 1", // Not interlaced
    `1 ${golomb(0)} ${croppedPairs(width)} ${golomb(0)} ${croppedPairs(height)}`, // Crop right and bottom
    "0", // No display hints
  ].join(" ");
}

/** The first block's index, the kind of slice, the id of the picture settings, and the frame's number. */
function sliceStart(kind: number, frame: number): string {
  return `${golomb(0)} ${golomb(kind)} ${golomb(0)} ${fixed(frame % 16, 4)}`;
}

/** A start code, the unit's type, and its content with a closing bit. */
function unit(type: number, bits: string, leadingBytes = Buffer.alloc(0)): Buffer {
  const content = Buffer.concat([leadingBytes, toBytes(`${bits} 1`)]);
  const escaped: number[] = [];
  for (const byte of content) {
    // A 3 after two zeros keeps the content from looking like a start code.
    if (byte <= 3 && escaped.at(-1) === 0 && escaped.at(-2) === 0) escaped.push(3);
    escaped.push(byte);
  }
  return Buffer.concat([Buffer.of(0, 0, 0, 1, type), Buffer.from(escaped)]);
}

const blocksIn = (pixels: number) => Math.ceil(pixels / 16);
const blockCount = ({ width, height }: Size) => blocksIn(width) * blocksIn(height);
const fixed = (value: number, length: number) => value.toString(2).padStart(length, "0");

/** The Exp-Golomb code, in which H.264 writes most numbers. */
function golomb(value: number): string {
  const binary = (value + 1).toString(2);
  return "0".repeat(binary.length - 1) + binary;
}

/** Fills the last byte with zeros. */
function toBytes(bits: string): Buffer {
  const groups = bits.replaceAll(" ", "").match(/.{1,8}/g) ?? [];
  return Buffer.from(groups.map((group) => Number.parseInt(group.padEnd(8, "0"), 2)));
}
