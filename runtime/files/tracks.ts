import {
  ADTS,
  BufferSource,
  FilePathSource,
  FLAC,
  Input,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  WAVE,
  WEBM,
} from "mediabunny";

/** Containers that hold their own media. The library also reads playlists, which could lead to other files. */
const FORMATS = [MP4, QTFF, MATROSKA, WEBM, WAVE, OGG, FLAC, MP3, ADTS];

export interface Tracks {
  hasSound: boolean;
  /** Of the picture, if there is one. */
  width?: number;
  height?: number;
  /** Absent where the file does not state it, as in a browser's recording. */
  seconds?: number;
}

/** What the header of a recording or a video says. Undefined if it cannot be read. */
export async function tracksOf(bytesOrPath: Buffer | string): Promise<Tracks | undefined> {
  const source =
    typeof bytesOrPath === "string" ? new FilePathSource(bytesOrPath) : new BufferSource(bytesOrPath);
  const input = new Input({ source, formats: FORMATS });
  try {
    const video = await input.getPrimaryVideoTrack();
    const isOgg = (await input.getFormat()) === OGG;
    return {
      hasSound: (await input.getAudioTracks()).length > 0,
      width: await video?.getDisplayWidth(),
      height: await video?.getDisplayHeight(),
      // An Ogg file states no length, but its last page gives it.
      seconds: (await (isOgg ? input.computeDuration() : input.getDurationFromMetadata())) ?? undefined,
    };
  } catch {
    return undefined;
  } finally {
    input.dispose();
  }
}
