import { streamAudioTransform } from "../../generated/operations/stream_audio_transform.js";
import { hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";

/** Sends all the frames in one WebSocket exchange, and saves what comes back as one file. */
export const transformOverSocket = hook(streamAudioTransform, async (input, _next, context) => {
  const { session, max_messages: mostMessages = 100, timeout_seconds: timeoutSeconds } = input;
  const audio = input.frames_base64.map(decodeFrame);
  const frames = [
    JSON.stringify({ ...session, type: "session.update" }),
    ...audio,
    JSON.stringify({ type: "session.close" }),
  ];
  // Stereo goes in and mono comes out, so half the bytes is the whole answer.
  let owed = audio.reduce((sum, frame) => sum + frame.length, 0) / 2;
  const processed: Buffer[] = [];
  const onAudio = (frame: Buffer): boolean => {
    processed.push(frame);
    owed -= frame.length;
    return owed <= 0;
  };

  const outcome = await context.openSocket(streamAudioTransform, input, {
    frames,
    mostMessages,
    timeoutSeconds,
    onAudio,
  });
  if (processed.length === 0) return outcome;
  const note =
    owed > 0 ? `${owed} bytes had not come back. Raise max_messages or timeout_seconds.` : undefined;
  return { ...outcome, note, ...(await context.saveFile(processed, "audio/pcm")) };
});

function decodeFrame(frame: string, index: number): Buffer {
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(frame)) throw new Failure(`frames_base64.${index} is not base64.`);
  return Buffer.from(frame, "base64");
}
