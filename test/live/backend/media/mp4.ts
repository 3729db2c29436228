import { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Mp4OutputFormat, Output } from "mediabunny";
import { CODEC, keyFrame, repeatedFrame, type Size } from "./h264.js";

interface Video extends Size {
  frames: number;
  fps: number;
  /** Y, Cb and Cr. */
  colour: Uint8Array;
}

/** A playable MP4 of one colour. */
export async function stillVideo({ frames, fps, colour, ...size }: Video): Promise<Uint8Array> {
  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat(), target });
  const track = new EncodedVideoPacketSource("avc");
  output.addVideoTrack(track, { frameRate: fps });
  await output.start();
  await track.add(new EncodedPacket(keyFrame(size, colour), "key", 0, 1 / fps), {
    decoderConfig: { codec: CODEC, codedWidth: size.width, codedHeight: size.height },
  });
  for (let frame = 1; frame < frames; frame++) {
    await track.add(new EncodedPacket(repeatedFrame(size, frame), "delta", frame / fps, 1 / fps));
  }
  await output.finalize();
  return new Uint8Array(target.buffer as ArrayBuffer);
}
