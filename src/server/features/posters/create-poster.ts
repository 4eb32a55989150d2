import type { Received } from '../../../contract/index.ts';
import type { MediaItem } from '../../../contract/media.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { type RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { toMediaItem } from '../media/media.ts';
import type { Services } from '../services.ts';
import { readPoster } from './editor.ts';
import { storePoster } from './store-poster.ts';

const POSTERS: RateLimit = { name: 'poster', what: 'posters', max: 200, windowMs: HOUR };

export async function createPoster(
  services: Services,
  actor: Actor,
  { layout, mood, words, crop, inGallery, ...rest }: Received<'POST /api/posters', 'body'>,
): Promise<MediaItem> {
  await limitRate(services, actor, POSTERS);
  const parts = await readPoster(services, actor.workspace, rest);
  const poster = { ...parts, design: { layout, mood, words, crop: parts.photo && crop }, inGallery };
  return toMediaItem(await storePoster(services, actor.workspace.id, poster));
}
