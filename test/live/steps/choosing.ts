import { absent, configText, deleteModel, place, positive, refused, type Step } from "../step.js";

const can = (name: string, usecases: string, rest = "") =>
  configText(name, `known_usecases: [${usecases}]\nparameters:\n  model: ${name}\n${rest}`);

const FILES = {
  "variant-chat-mine.yaml": can("variant-chat-mine", "chat", "  seed: 42\n"),
  "a-disabled.yaml": can("a-disabled", "image", "disabled: true\n"),
  "a-face.yaml": can("a-face", "face_recognition, detection"),
  "more-embeddings.yaml": can("more-embeddings", "embeddings", "embeddings: true\n"),
};
const needs = ["own_instance"];
const messages = [{ role: "user", content: "SEED" }];
const chatWith = (model: string, more: Pick<Step, "gives"> & Partial<Step>): Step => ({
  tool: "chat",
  needs,
  input: { request: { model, messages } },
  ...more,
});

/** A named model must be installed, and one that is not named is chosen by us. */
export const choosing: Step[] = [
  place(FILES),
  chatWith("variant-chat", {
    gives: refused(/no installed model "variant-chat"\. Closest: variant-chat-mine/),
    leaves: { "variant-chat.yaml": absent },
  }),
  chatWith("someone/some-model", {
    gives: { ok: false, needs_confirmation: { would: /download "someone/ } },
  }),
  chatWith("variant-chat-mine", {
    sends: "POST /v1/chat/completions",
    gives: { model: "variant-chat-mine", seed: 42, data: { choices: [{ message: { content: /42/ } }] } },
  }),
  {
    tool: "generate_image",
    needs,
    input: { request: { prompt: "A lighthouse" } },
    sends: "POST /v1/images/generations",
    gives: { model: "image", seed: positive, mime_type: "image/png" },
  },
  {
    tool: "generate_image",
    input: { request: { prompt: "A lighthouse", seed: 3_000_000_000 } },
    gives: { ok: false, validation_errors: [/seed.*2147483647/] },
  },
  {
    tool: "detect_objects",
    needs,
    input: { request: { image: "grey.png" } },
    sends: "POST /v1/detection",
    json: { image: /^data:image/ },
    gives: { model: "detection" },
  },
  {
    tool: "embed",
    needs,
    input: { request: { input: "A lighthouse" } },
    gives: refused(/cannot be mixed: embeddings, more-embeddings/),
  },
  ...Object.keys(FILES).map((file) => ({ ...deleteModel(file.replace(".yaml", "")), needs })),
];
