// What the output folder could not take is held in this process, so that it can still reach its caller.

const MOST_HELD_BYTES = 64 * 1024 * 1024;
const held = new Map<string, Buffer>();
let heldSize = 0;

/** Holds bytes under a new key, and drops the oldest to make room. */
export function hold(key: string, bytes: Buffer): void {
  for (const [oldKey, { length }] of held) {
    if (heldSize + bytes.length <= MOST_HELD_BYTES) break;
    held.delete(oldKey);
    heldSize -= length;
  }
  held.set(key, bytes);
  heldSize += bytes.length;
}

export function heldBytes(key = ""): Buffer | undefined {
  return held.get(key);
}
