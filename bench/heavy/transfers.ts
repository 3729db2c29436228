import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Driver } from "../driver.js";
import { glb, LARGE_MESH_BYTES, sha256, times } from "../fixtures.js";
import { serve } from "../pinger.js";
import { calling, type HeavyCall } from "./call.js";

const TEXTS = times(10_000, String);

/** A mesh is sent whole, whatever its size. Gives the digest of what arrived, with which the stand-in's mesh ends. */
export async function uploadMesh(driver: Driver, mesh: string): Promise<string> {
  const { saved_path } = await driver.call("remesh_3d_asset", { model: "bench", mesh });
  return (await readFile(saved_path, "latin1")).slice(-64);
}

function uploading(
  name: string,
  refer: (bytes: Buffer, upstream: string) => string,
  size = LARGE_MESH_BYTES,
): HeavyCall {
  return {
    name,
    async prepare(rig) {
      const bytes = glb(size);
      const [mesh, digest] = [refer(bytes, rig.upstream()), sha256(bytes)];
      return async (driver) => assert.equal(await uploadMesh(driver, mesh), digest);
    },
  };
}

export const inlineUpload = uploading(
  "99 MB inline upload",
  (bytes) => `data:model/gltf-binary;base64,${bytes.toString("base64")}`,
);

export const wrappedUpload = uploading(
  "18 MB upload as line-wrapped base64, the most allowed",
  (bytes) => `data:model/gltf-binary;base64,${bytes.toString("base64").replace(/.{76}/g, "$&\n")}`,
  18_000_000,
);

export const urlUpload = uploading("99 MB file URL", (_, upstream) => `${upstream}/large.glb`);

export const manyEmbeddings = calling("10,000 embeddings, 90 MB", "embed", { model: "bench", input: TEXTS });

export const storedVectors: HeavyCall = {
  name: "Storing those vectors from their file",
  async prepare(rig) {
    const { driver: maker } = await serve(rig);
    const { saved_path: keys } = await maker.callHidden("embed", { model: "bench", input: TEXTS });
    await maker.child.stop();
    return (driver) => driver.callHidden("store_vectors", { keys, values: TEXTS });
  },
};

export const base64Video: HeavyCall = {
  name: "A video as 93 MB of base64",
  prepare: async () => async (driver) => {
    const { size_bytes } = await driver.call("generate_video", { model: "bench", prompt: "70000000" });
    assert.equal(size_bytes, 70_000_044);
  },
};
