export interface VideoBytes {
  mimeType: string;
  bytes: number;
  read: (start: number, end: number) => Promise<Buffer>;
}

/** Bytes that become zeros, after a header that tells players to skip them. */
export interface Erasure {
  start: number;
  end: number;
  header?: Buffer;
}

/** What Android, iPhones, cameras, XMP and ffmpeg call a position. */
const POSITION = /©xyz|loci|location|gps|latitude/i;

// Notes are small, unless they hold a cover picture or a maker's own log.
const MOST_NOTE_BYTES = 8 * 1024 * 1024;

/** Whether these notes on a video may say where it was filmed. Those too long to read may. */
export async function namesPosition({ read }: VideoBytes, { start, end }: Erasure): Promise<boolean> {
  return end - start > MOST_NOTE_BYTES || POSITION.test((await read(start, end)).toString('latin1'));
}
