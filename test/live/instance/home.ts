import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { INSTALLED_BACKENDS, writeBackend } from "./backends.js";

export type Home = ReturnType<typeof makeHome>;

/** The folders of one LocalAI process, with the test backend installed, and the settings that keep it there. */
export function makeHome(root: string, launcher: string) {
  const make = (name: string) => {
    mkdirSync(join(root, name), { recursive: true });
    return join(root, name);
  };
  const folders = {
    root,
    models: make("models"),
    backends: make("backends"),
    data: make("data"),
    configuration: make("configuration"),
    generated: make("generated"),
  };
  for (const name of INSTALLED_BACKENDS) writeBackend(folders.backends, name, launcher);
  const env = {
    // LocalAI reads settings from files in the home folder and the working folder.
    HOME: root,
    TMPDIR: make("temporary"),
    LOCALAI_MODELS_PATH: folders.models,
    LOCALAI_BACKENDS_PATH: folders.backends,
    LOCALAI_BACKENDS_SYSTEM_PATH: make("system-backends"),
    LOCALAI_DATA_PATH: folders.data,
    LOCALAI_CONFIG_DIR: folders.configuration,
    LOCALAI_GENERATED_CONTENT_PATH: folders.generated,
    LOCALAI_UPLOAD_PATH: make("uploads"),
  };
  return { folders, env };
}
