import { randomUUID } from "node:crypto";
import { SPEECH_BYTES_A_SECOND, times, wav } from "../../fixtures.js";
import { sentence } from "../../prose.js";
import { secondsIn } from "../../sound.js";
import type { Routes } from "./exchange.js";

const CHARACTERS_A_SECOND = 16;
const SENTENCE_SECONDS = 6;
const TURN_SECONDS = 20;
let sentences = 0;

async function secondsOf(file: File): Promise<number> {
  return secondsIn(Buffer.from(await file.arrayBuffer()));
}

function spans(duration: number, seconds: number): { id: number; start: number; end: number }[] {
  return times(Math.ceil(duration / seconds), (id) => ({
    id,
    start: id * seconds,
    end: Math.min((id + 1) * seconds, duration),
  }));
}

export const SPEECH: Routes = {
  "/v1/audio/speech": ({ body, response }) => {
    response.setHeader("content-type", "audio/wav");
    return wav(Math.ceil(body.input.length / CHARACTERS_A_SECOND) * SPEECH_BYTES_A_SECOND);
  },
  "/v1/audio/transcriptions": async ({ body }) => {
    const duration = await secondsOf(body.get("file"));
    const segments = spans(duration, SENTENCE_SECONDS).map((span) => ({
      ...span,
      text: sentence(sentences++),
      tokens: times(22, (at) => 1000 + 97 * at),
    }));
    return { segments, text: segments.map(({ text }) => text).join(" "), duration };
  },
  "/v1/audio/diarization": async ({ body }) => {
    const duration = await secondsOf(body.get("file"));
    const segments = spans(duration, TURN_SECONDS).map((span) => ({
      ...span,
      speaker: `SPEAKER_0${span.id % 2}`,
      label: `${span.id % 2}`,
    }));
    return { task: "diarize", duration, num_speakers: 2, segments };
  },
  "/vad": () => ({ segments: [{ start: 1.5, end: 3.5 }] }),
  "/api/voice-profiles": async ({ body, response }) => {
    const [id, audio, now] = [randomUUID(), body.get("audio"), new Date().toISOString()];
    response.statusCode = 201;
    return {
      id,
      name: body.get("name"),
      transcript: body.get("transcript"),
      voice: `localai://voice-profiles/${id}`,
      consent_confirmed_at: now,
      created_at: now,
      updated_at: now,
      audio: {
        duration_ms: Math.round(1000 * (await secondsOf(audio))),
        sample_rate: 24_000,
        channels: 1,
        bit_depth: 16,
        size_bytes: audio.size,
        mime_type: "audio/wav",
      },
    };
  },
};
