import type { JsonObject } from "../../core/json.js";
import { append, type Folder } from "./reducer.js";

export function foldTranscription(): Folder {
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
