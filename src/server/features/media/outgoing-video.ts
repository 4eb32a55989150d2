import { buffer } from 'node:stream/consumers';
import { mendableFaults } from '../../../domain/networks/check-video.ts';
import type { VideoRules } from '../../../domain/networks/network-rules.ts';
import type { OutgoingVideo } from '../../integrations/networks/client.ts';
import type { Services } from '../services.ts';
import { convertVideo } from './convert-video.ts';
import { hasFfmpeg } from './ffmpeg.ts';
import { originalKey } from './files.ts';
import type { Media } from './media.ts';
import { missingFile } from './renditions.ts';

const BOX_HEADER_BYTES = 8;
const MOST_BOXES_READ = 16;

/** The original where it meets the rules, else a converted copy. Either is read in ranges. */
export async function outgoingVideo(
  services: Services,
  item: Media,
  rules?: VideoRules,
): Promise<OutgoingVideo> {
  const { altText, durationMs } = item;
  const reader = (key: string) => async (start: number, end: number) => {
    const file = await services.storage.open(key, { start, end: end - 1 });
    if (!file) throw missingFile(item);
    return buffer(file.stream);
  };
  const original = {
    altText,
    durationMs,
    mimeType: item.mimeType,
    bytes: item.bytes,
    read: reader(originalKey(item)),
  };
  if (!rules) return original;

  const mustConvert =
    mendableFaults('', item, rules).length > 0 ||
    (rules.indexFirst && hasFfmpeg(services.config) && !(await hasIndexFirst(original)));
  if (!mustConvert) return original;
  const { key, bytes } = await convertVideo(services, item, rules);
  return { altText, durationMs, mimeType: 'video/mp4', bytes, read: reader(key) };
}

/** Walks an MP4's outer boxes, each of which opens with its size and its name. */
async function hasIndexFirst({ bytes, read }: OutgoingVideo): Promise<boolean> {
  for (let at = 0, boxes = 0; at + BOX_HEADER_BYTES <= bytes && boxes < MOST_BOXES_READ; boxes += 1) {
    const header = await read(at, at + BOX_HEADER_BYTES);
    const name = header.toString('latin1', 4);
    if (name === 'moov' || name === 'mdat') return name === 'moov';
    at += header.readUInt32BE(0);
  }
  return false;
}
