import type { StreamReducer } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { append } from "./pieces.js";

export function transcriptionReducer(): StreamReducer {
  const transcript: JsonObject = { text: "" };
  let done = false;
  return {
    add({ type, delta, ...fields }: JsonObject): boolean {
      if (type === "transcript.text.delta") append(transcript, "text", delta);
      else if (type === "transcript.text.done") {
        Object.assign(transcript, fields);
        done = true;
      } else return false;
      return true;
    },
    finished: (): boolean => done,
    answer: (): unknown => transcript,
  };
}
