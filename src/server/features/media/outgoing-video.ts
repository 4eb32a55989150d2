import { fixableFaults } from '../../../domain/networks/check-video.ts';
import type { VideoRules } from '../../../domain/networks/network-rules.ts';
import type { OutgoingVideo } from '../../integrations/networks/publisher.ts';
import type { Services } from '../services.ts';
import { conversionKey, convertVideo } from './convert-video.ts';
import { hasFfmpeg } from './ffmpeg.ts';
import { originalKey } from './files.ts';
import type { Media } from './media.ts';
import { boxesIn } from './mp4-boxes.ts';
import { rangeReader } from './original.ts';
import { publicVideoPath } from './public-links.ts';
import { missingFile } from './renditions.ts';
import { readWithoutPosition } from './video-position.ts';

/** The original where it meets the rules, else a converted copy. Either is read in ranges. */
export async function outgoingVideo(
  services: Services,
  origin: string,
  item: Media,
  rules?: VideoRules,
): Promise<OutgoingVideo> {
  const { altText, durationMs } = item;
  const size = { width: item.width, height: item.height };
  const reader = (key: string) => rangeReader(services.storage, key, () => missingFile(item));
  const original = {
    altText,
    durationMs,
    size,
    mimeType: item.mimeType,
    bytes: item.bytes,
    read: reader(originalKey(item)),
    publicUrl: () => `${origin}${publicVideoPath(services, item)}`,
  };
  const mustConvert =
    rules &&
    (fixableFaults('', item, rules).length > 0 ||
      (rules.indexFirst && hasFfmpeg(services.config) && !(await hasIndexFirst(original))));
  if (!mustConvert) return { ...original, read: await readWithoutPosition(original) };
  const { name, bytes } = await convertVideo(services, item, rules);
  return {
    altText,
    durationMs,
    size,
    mimeType: 'video/mp4',
    bytes,
    read: reader(conversionKey(item, name)),
    publicUrl: () => `${origin}${publicVideoPath(services, item, name)}`,
  };
}

async function hasIndexFirst(video: OutgoingVideo): Promise<boolean> {
  for await (const { name } of boxesIn(video)) if (name === 'moov' || name === 'mdat') return name === 'moov';
  return false;
}
