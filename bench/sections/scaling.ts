import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Driver } from "../driver.js";
import { RARE_MODEL, SECRET, times, USUAL, vector } from "../fixtures.js";
import { atBothSizes, cpuPerStep, streamedChat } from "../measure.js";
import type { Report, Row } from "../report.js";
import { OURS, type Rig } from "../rig.js";

const AUDIO_FRAMES = 100;
const FRAME_BYTES = 4096;
const PAGED_VECTORS = 20;

interface Case {
  name: string;
  /** Readies what the step needs, and gives the step, which checks its own answer. */
  prepare(driver: Driver, scale: number): Promise<() => Promise<unknown>>;
}

/** The whole of an answer, which is in a file if it was too long for a model. */
function whole(answer: { result_id?: string; saved_path: string }): string {
  return answer.result_id ? readFileSync(answer.saved_path, "utf8") : JSON.stringify(answer);
}

const CASES: Case[] = [
  {
    name: `Gallery search, ${USUAL.galleryEntries.toLocaleString("en-US")} entries`,
    prepare: async (driver) => async () => {
      const { data } = await driver.callHidden("list_installable_models", {
        query: "zebrafinch vocoder model",
      });
      assert.equal(data[0].name, RARE_MODEL);
    },
  },
  {
    name: `Folding a stream, ${USUAL.streamedWords} chunks`,
    prepare: async (driver, scale) => {
      const { request, text } = streamedChat("Go:", USUAL.streamedWords * scale);
      return async () => assert(whole(await driver.call("chat", { request })).includes(text));
    },
  },
  {
    name: `Log WebSocket, ${USUAL.logLines} lines`,
    prepare: async (driver, scale) => async () => {
      const input = { model_id: "bench", max_messages: USUAL.logLines * scale };
      assert.equal((await driver.callHidden("stream_backend_logs", input)).message_count, input.max_messages);
    },
  },
  {
    name: `Audio WebSocket, ${AUDIO_FRAMES} frames of ${FRAME_BYTES / 1024} KiB`,
    prepare: async (driver, scale) => {
      const count = AUDIO_FRAMES * scale;
      const frames_base64 = times(count, (index) => Buffer.alloc(FRAME_BYTES, index).toString("base64"));
      const input = { session: { model: "bench" }, frames_base64, max_messages: count };
      return async () =>
        assert.equal(
          (await driver.callHidden("stream_audio_transform", input)).size_bytes,
          (count * FRAME_BYTES) / 2,
        );
    },
  },
  {
    name: `Paging through a saved result, ${PAGED_VECTORS} vectors`,
    prepare: async (driver, scale) => {
      const input = times(PAGED_VECTORS * scale, String);
      const saved = await driver.callHidden("embed", { request: { model: "bench", input } });
      const text = whole(saved);
      assert(text.includes(JSON.stringify(vector(input.length - 1))));
      return async () => {
        let read = "";
        for (let offset = 0; offset !== undefined; ) {
          const page = await driver.callHidden("get_result", { id: saved.result_id, offset });
          read += page.text;
          offset = page.next_offset;
        }
        assert(read === text, "The pages do not add up to the saved result.");
      };
    },
  },
  {
    name: `Masking a config, ${(USUAL.configEntries * 4).toLocaleString("en-US")} secrets`,
    prepare: async (driver, scale) => async () => {
      const text = whole(await driver.callHidden("get_model_config", { name: "secretive" }));
      assert(!text.includes(SECRET), "A secret was not masked.");
      assert(text.includes(`models.example/${USUAL.configEntries * scale - 1}"`), "The config is not whole.");
    },
  },
  {
    name: `Editing a config, ${USUAL.configLines} lines`,
    prepare: async (driver) => async () => {
      const input = { name: "tuned", body: { context_size: 2048 }, confirm: true };
      assert.equal((await driver.callHidden("update_model_config", input)).data.filename, "tuned.yaml");
    },
  },
  {
    name: `Deleting a model, among ${USUAL.otherModels} and the gallery`,
    prepare: async (driver, scale) => async () => {
      const { note } = await driver.callHidden("delete_model", { name: "tuned", confirm: true });
      assert(note.includes(`and ${USUAL.otherModels * scale - 12} more`), "A dependant was missed.");
    },
  },
];

export async function scaling(rig: Rig): Promise<Report> {
  const rows: Row[] = [];
  for (const { name, prepare } of CASES) {
    rows.push(
      await atBothSizes(`${name}, CPU ms`, rig.repeats(5), async (scale) => {
        const driver = await rig.start(OURS, { scale });
        // Both sizes get through as much data in a round, and so are as warm.
        return cpuPerStep(driver, 10 / scale, await prepare(driver, scale));
      }),
    );
  }
  return { rows };
}
