import { createHash } from "node:crypto";
import { stringify } from "yaml";
import {
  BACKEND,
  INSTALLED_BACKENDS,
  INSTALLED_VERSION,
  META_BACKEND,
  META_BUILD,
  OUTDATED_BACKEND,
  UNINSTALLED_BACKEND,
  UNREACHABLE_BACKEND,
  writeBackend,
} from "./backends.js";
import type { FileServer, ServedFile } from "./file-server.js";

const MIB = 2 ** 20;

/** Publishes a gallery of models and one of backends. Gives LocalAI's settings for them, and the steps' names. */
export function publishGalleries(server: FileServer, backendSources: string, launcher: string) {
  const publish = (path: string, file: ServedFile) => {
    server.files.set(path, file);
    return server.url + path;
  };
  const gallery = (path: string, entries: object[]) =>
    JSON.stringify([{ name: "local", url: publish(path, { content: Buffer.from(stringify(entries)) }) }]);

  const model = (name: string, size: number, bytesPerSecond?: number, filename = `${name}.bin`) => {
    const content = Buffer.alloc(size, name);
    const sha256 = createHash("sha256").update(content).digest("hex");
    return {
      name,
      description: "A model whose file is only filler.",
      license: "MIT",
      tags: ["llm", "chat"],
      overrides: { backend: BACKEND, known_usecases: ["chat"], parameters: { model: filename } },
      files: [{ filename, sha256, uri: publish(`/files/${name}/${filename}`, { content, bytesPerSecond }) }],
    };
  };
  const backend = (name: string) => ({
    name,
    description: "The test backend.",
    license: "MIT",
    version: name === OUTDATED_BACKEND ? "1.1.0" : INSTALLED_VERSION,
    // LocalAI takes a backend from a container registry or from a folder.
    uri:
      name === UNREACHABLE_BACKEND ? `${server.url}/missing` : writeBackend(backendSources, name, launcher),
  });
  const meta = { name: META_BACKEND, alias: META_BACKEND, capabilities: { default: META_BUILD } };

  const models = [
    { ...model("variant-chat", MIB), variants: [{ model: "variant-chat-q8" }] },
    model("variant-chat-q8", 2 * MIB),
    model("slow-download", 8 * MIB, MIB / 8),
    // These two download different files of one name.
    ...["left", "right"].map((side) => model(`clash-${side}`, 1000, undefined, "clash.bin")),
  ];
  return {
    env: {
      LOCALAI_GALLERIES: gallery("/models.yaml", models),
      LOCALAI_BACKEND_GALLERIES: gallery("/backends.yaml", [
        ...[...INSTALLED_BACKENDS, UNINSTALLED_BACKEND].map(backend),
        meta,
        { ...meta, ...backend(META_BUILD) },
      ]),
    },
    names: {
      gallery_model: "variant-chat",
      slow_gallery_model: "slow-download",
      gallery_backend: UNINSTALLED_BACKEND,
      old_backend: OUTDATED_BACKEND,
      unreachable_backend: UNREACHABLE_BACKEND,
      meta_backend: META_BACKEND,
      meta_build: META_BUILD,
      import_uri: publish("/files/tiny-import.gguf", { content: Buffer.alloc(MIB / 16) }),
      first_gguf: publish("/first/model.gguf", { content: Buffer.from("first") }),
      second_gguf: publish("/second/model.gguf", { content: Buffer.from("second") }),
      signed_gguf: publish("/third/signed.gguf?download=true&expires=9", { content: Buffer.from("third") }),
      first_queued: publish("/first/queued.gguf", { content: Buffer.from("first") }),
      second_queued: publish("/second/queued.gguf", { content: Buffer.from("second") }),
      web_page: publish("/about", { content: Buffer.from("No model") }),
    },
  };
}
