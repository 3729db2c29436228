// What the stand-in answers with, shared with the sections that check those answers. All of it is invented.
import { createHash } from "node:crypto";

/** The usual sizes. A base URL that ends in /x10 gets ten times as much. */
export const USUAL = {
  galleryEntries: 1707,
  streamedWords: 500,
  logLines: 500,
  configEntries: 500,
  configLines: 100,
  otherModels: 20,
};
export const DIMENSIONS = 768;
export const SPEECH_BYTES_A_SECOND = 32_000;
export const LARGE_MESH_BYTES = 99_000_000;
export const SECRET = "planted-5ecret-value";
/** Only the gallery's last entry matches this. */
export const RARE_MODEL = "zebrafinch-vocoder";

const WORDS = (
  "the a model small large fast tuned for chat code speech image vision reasoning with and of on data " +
  "open weights context long tokens trained languages quality memory runs well local tasks answer tools"
).split(" ");
const FAMILIES = ["llama", "qwen", "gemma", "mistral", "phi", "whisper", "flux", "granite", "piper"];

/** Evenly spread in [0, 1), and the same on every run. */
export function noise(seed: number): number {
  return Math.abs(Math.sin(seed + 1) * 10_000) % 1;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function words(count: number, seed = 0): string[] {
  return times(count, (index) => WORDS[Math.floor(noise(seed + index) * WORDS.length)] as string);
}

export function vector(seed: number): number[] {
  return times(DIMENSIONS, (index) => Number((noise(seed + index) / 5 - 0.1).toPrecision(8)));
}

export function gallery(count: number): object[] {
  return times(count, (index) => {
    const family = FAMILIES[index % FAMILIES.length];
    const name = index === count - 1 ? RARE_MODEL : `${family}-${(index % 70) + 1}b-instruct-v${index}`;
    const home = `https://models.example/${family}/${name}`;
    return {
      name,
      description: words(120, index * 120).join(" "),
      license: "apache-2.0",
      urls: [home],
      icon: `${home}/icon.png`,
      tags: ["llm", "gguf", family, ...words(3, index)],
      overrides: { backend: "llama-cpp", parameters: { model: `${name}.gguf` } },
      files: [{ filename: `${name}.gguf`, sha256: "3fa9c07e".repeat(8), uri: `${home}/${name}.gguf` }],
      gallery: { name: "localai", url: "https://models.example/index.yaml" },
    };
  });
}

/** Secrets in each place that masking looks: under keys, in URLs, in embedded JSON and in one long text. */
export function modelConfig(entries: number): object {
  return {
    name: "secretive",
    options: times(entries, (index) => ({
      label: words(8, index).join(" "),
      api_key: SECRET,
      uri: `https://user:${SECRET}@models.example/${index}`,
      embedded: JSON.stringify({ index, password: SECRET }),
    })),
    description: times(entries, (index) => `${words(8, index).join(" ")} token=${SECRET}`).join("\n"),
  };
}

export function sha256(bytes: Buffer): string {
  return createHash("sha256").update(bytes).digest("hex");
}

const SAMPLES = Buffer.from(times(4099, (index) => noise(index) * 256));

/** 16-bit PCM. */
export function wav(bytes: number, { rate, channels } = { rate: 16_000, channels: 1 }): Buffer {
  const file = Buffer.alloc(44 + bytes, SAMPLES);
  file.write("RIFF....WAVEfmt ");
  file.write("1000000001000100803e0000007d000002001000", 16, "hex");
  file.writeUInt16LE(channels, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(2 * channels * rate, 28);
  file.writeUInt16LE(2 * channels, 32);
  file.write("data", 36);
  file.writeUInt32LE(36 + bytes, 4);
  file.writeUInt32LE(bytes, 40);
  return file;
}

/** A mesh's header, and then filler. */
export function glb(bytes: number): Buffer {
  const file = Buffer.alloc(bytes, SAMPLES);
  file.write("glTF");
  file.writeUInt32LE(2, 4);
  file.writeUInt32LE(bytes, 8);
  return file;
}
