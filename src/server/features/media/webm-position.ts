import { namesPosition, type Erasure, type VideoBytes } from './video-erasure.ts';

const [SEGMENT, TAGS, VOID] = ['18538067', '1254c367', 0xec];
const LONGEST_HEADER = 12;
const MOST_ELEMENTS = 50_000;

/** The tags of a WebM file that say where it was filmed. */
export async function webmErasures(video: VideoBytes): Promise<Erasure[]> {
  const found: Erasure[] = [];
  for (let start = 0, count = 0; start + LONGEST_HEADER <= video.bytes && count < MOST_ELEMENTS; count += 1) {
    const header = await video.read(start, start + LONGEST_HEADER);
    const idLength = lengthOf(header, 0);
    if (idLength > 4) break;
    const sizeLength = lengthOf(header, idLength);
    const id = header.toString('hex', 0, idLength);
    const body = start + idLength + sizeLength;
    // The first set bit of a size only marks its length.
    const size = header
      .subarray(idLength, idLength + sizeLength)
      .reduce((sum, byte, index) => sum * 256 + (index === 0 ? byte & (0xff >> sizeLength) : byte), 0);
    const end = Math.min(body + size, video.bytes);
    if (id === TAGS && (await namesPosition(video, { start, end }))) found.push(skipped(start, end));
    start = id === SEGMENT ? body : end;
  }
  return found;
}

/** An id or a size is one byte longer than the zeros that it begins with. */
const lengthOf = (header: Buffer, at: number) => Math.clz32(header.readUInt8(at)) - 23;

function skipped(start: number, end: number): Erasure {
  const header = Buffer.from([VOID, 1, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUIntBE(end - start - header.length, 3, 6);
  return { start, end, header };
}
