import { expect } from "vitest";
import { eventually } from "./processes.js";
import { wav } from "./samples.js";
import { models, reply, standIn } from "./stand-in.js";

export const SPEECH = wav(0.01);

/** A stand-in that holds every request for speech until it is told to finish. */
export async function slowLocalAi() {
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const localai = await standIn({
    "GET /v1/models": models("voice"),
    "POST /*": async (request, response) => {
      await finished;
      reply(200, SPEECH, "audio/wav")(request, response);
    },
  });
  const generations = () => localai.seen.filter(({ method }) => method === "POST").length;
  return {
    url: localai.url,
    slowCall: ["text_to_speech", { request: { model: "voice", input: "Hello" } }] as const,
    generations,
    reached: (count = 1) => eventually(() => expect(generations()).toBe(count)),
    finish,
  };
}
