import { boxesIn, findBox, type Box } from './mp4-boxes.ts';
import { namesPosition, type Erasure, type VideoBytes } from './video-erasure.ts';

const NOTES = ['udta', 'meta', 'uuid', 'XMP_', 'sefd'];
/** The tracks in which GoPro, DJI, Sony, 360-degree cameras and iPhones log a route. */
const ROUTE = /^.{12}(gpmd|djmd|rtmd|camm|mebx.*location)/s;
const MOST_TABLE_BYTES = 16 * 1024 * 1024;

/** The parts of an MP4 or MOV file that say where it was filmed. */
export async function mp4Erasures(video: VideoBytes, parent?: Box): Promise<Erasure[]> {
  const found: Erasure[][] = [];
  const inner = parent ? parent.name === 'moov' && 'trak' : 'moov';
  let hasIndex = false;
  for await (const box of boxesIn(video, parent)) {
    // Cameras' notes come before the fragments of a streamed file, and each fragment costs a read.
    if (box.name === 'moof' && hasIndex) break;
    hasIndex ||= box.name === 'moov';
    const route = box.name === 'trak' && (await routeOf(video, box));
    if (route) found.push([skipped(box)], route);
    else if (box.name === inner) found.push(await mp4Erasures(video, box));
    else if (NOTES.includes(box.name) && (await namesPosition(video, box))) found.push([skipped(box)]);
  }
  return found.flat();
}

/** A box of the same length that players skip, so that every offset in the file still holds. */
function skipped({ start, end }: Box): Erasure {
  const header = Buffer.from('sizefree');
  header.writeUInt32BE(Math.min(end - start, 2 ** 32 - 1));
  return { start, end, header };
}

/** Where a track keeps its samples, if they are a route. */
async function routeOf(video: VideoBytes, track: Box): Promise<Erasure[] | undefined> {
  const tables = await findBox(video, track, 'mdia', 'minf', 'stbl');
  async function table(name: string) {
    const box = tables && (await findBox(video, tables, name));
    return box ? video.read(box.body, Math.min(box.end, box.body + MOST_TABLE_BYTES)) : Buffer.alloc(0);
  }
  if (!ROUTE.test((await table('stsd')).toString('latin1'))) return undefined;

  const [sizes, runs, short, long] = [
    await table('stsz'),
    await table('stsc'),
    await table('stco'),
    await table('co64'),
  ];
  const chunks = number(short, 1) || number(long, 1);
  const route: Erasure[] = [];
  for (
    let chunk = 0, run = 0, sample = 0;
    chunk < Math.min(chunks, (short.length + long.length) / 4);
    chunk += 1
  ) {
    // A run gives its first chunk, counted from 1, and how many samples each of its chunks holds.
    if (number(runs, 5 + run * 3) === chunk + 1) run += 1;
    const samples = number(runs, 3 + run * 3);
    const start =
      short.length > 0
        ? number(short, 2 + chunk)
        : number(long, 2 + chunk * 2) * 2 ** 32 + number(long, 3 + chunk * 2);
    // One size serves every sample, or is 0 and is followed by a list.
    let length = number(sizes, 1) * samples;
    for (const last = Math.min(sample + samples, sizes.length / 4); sample < last; sample += 1)
      length += number(sizes, 3 + sample);
    // Chunks follow each other, which also bounds the work on a damaged table.
    if (start >= (route.at(-1)?.end ?? 1) && start + length <= video.bytes)
      route.push({ start, end: start + length });
  }
  return route;
}

/** A table's nth 32-bit number, or 0 past its end. */
const number = (table: Buffer, index: number) =>
  index * 4 + 4 <= table.length ? table.readUInt32BE(index * 4) : 0;
