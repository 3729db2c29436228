import { createHash } from "node:crypto";

const DIMENSIONS = 128;

/** Bytes that look random, and are always the same for the same inputs. */
export function inventBytes(length: number, inputs: unknown): Buffer {
  return createHash("shake256", { outputLength: length }).update(JSON.stringify(inputs)).digest();
}

/** A vector of length 1. The more features two lists share, the closer their vectors are. */
export function inventVector(features: string[]): number[] {
  const parts = (features.length > 0 ? features : [""]).map((feature) => inventBytes(DIMENSIONS, feature));
  const sum = Array.from({ length: DIMENSIONS }, (_, at) =>
    parts.reduce((total, part) => total + part.readUInt8(at) - 127.5, 0),
  );
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

/** Cosine similarity: 1 for vectors that point the same way, and about 0 for unrelated ones. */
export function similarity(a: number[], b: number[]): number {
  const dot = a.reduce((total, value, at) => total + value * (b[at] ?? 0), 0);
  return dot / (Math.hypot(...a) * Math.hypot(...b));
}
