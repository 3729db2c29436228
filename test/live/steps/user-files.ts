import { PNG_URI, saved } from "../files.js";
import { positive, type Step, TEXT } from "../step.js";

const messages = [{ role: "user", content: "Describe this." }];
const captions = { request: { model: "$chat", messages }, each: "*.png", save_as: "made/captions.csv" };

/** Jobs on the user's own files, and on what was made of them. */
export const userFiles: Step[] = [
  { tool: "list_files", input: { glob: "tone.*" }, gives: { data: [{ path: "tone.wav", seconds: 2 }] } },
  { tool: "show_file", input: { path: "notes.txt" }, gives: { text: /Biscuit/ } },
  {
    tool: "generate_image",
    input: { request: { model: "$image", prompt: "A puffin logo" }, save_as: "made/logo.png" },
    sends: "POST /v1/images/generations",
    gives: { saved_path: /made.logo\.png$/, width: positive },
  },
  {
    tool: "list_outputs",
    input: { query: "puffin", since: "1h" },
    gives: { data: [{ path: "made/logo.png", model: "$image", seed: positive }] },
    keeps: { logo: ({ data }) => data[0].path },
  },
  {
    tool: "regenerate",
    input: { path: "$logo", changes: { seed: 7 } },
    gives: { ...saved("png"), seed: 7 },
    keeps: { second_logo: "saved_path" },
  },
  {
    tool: "delete_outputs",
    needs: ["disposable"],
    input: { paths: ["$second_logo"], confirm: true },
    gives: { deleted: 1 },
  },
  {
    tool: "chat",
    input: captions,
    sends: "POST /v1/chat/completions",
    json: {
      model: "$chat",
      messages: [
        {
          role: "user",
          content: [
            { type: "text", text: "Describe this." },
            { type: "image_url", image_url: { url: PNG_URI } },
          ],
        },
      ],
    },
    gives: { done: positive, failed: 0, rows: [{ text: TEXT }], saved_path: /captions\.csv$/ },
  },
  {
    tool: "text_to_speech",
    input: { request: { model: "$tts" }, input_file: "notes.txt", save_as: "made/notes.wav" },
    sends: "POST /v1/audio/speech",
    json: { model: "$tts", input: /Biscuit/ },
    gives: saved("wav"),
  },
  {
    tool: "transcribe_audio",
    input: { model: "$transcript", file: "made/notes.wav", save_as: "made/notes.srt" },
    sends: "POST /v1/audio/transcriptions",
    form: { model: "$transcript", file: "<audio/wav>", response_format: "verbose_json" },
    gives: { saved_path: /notes\.srt$/, text: TEXT },
  },
];
