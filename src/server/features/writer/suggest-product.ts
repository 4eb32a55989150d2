import { and, eq, notExists } from 'drizzle-orm';
import { z } from 'zod';
import { PRODUCT_LENGTHS } from '../../../domain/brand/products.ts';
import { MAX_ALT_TEXT_LENGTH } from '../../../domain/media/limits.ts';
import { cutAtWord } from '../../../domain/posters/design.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { textModelOf } from '../ai/text-model.ts';
import { fillAltText } from '../media/gallery.ts';
import { getMedia } from '../media/media.ts';
import { media } from '../media/tables.ts';
import { postIdsDescribedBy } from '../posts/attachments.ts';
import type { Services } from '../services.ts';
import { meter } from './choose-writer.ts';
import { throwToCaller } from './errors.ts';
import { ask, looseText } from './model/ask.ts';
import { photosForModel } from './photos-for-model.ts';

const LOOKS: RateLimit = { name: 'photo-names', what: 'photos', max: 200, windowMs: HOUR };
const NOTHING = { name: '', altText: '' };

/** What a model that sees makes of a photo. */
export async function suggestProduct(services: Services, actor: Actor, mediaId: string) {
  await limitRate(services, actor, LOOKS);
  const workspaceId = actor.workspace.id;
  const { db, storage } = services;
  const photo = await getMedia(db, workspaceId, mediaId);
  const model = await textModelOf(services);
  const images = model?.sees ? await photosForModel(storage, [photo]) : [];
  if (!model || images.length === 0) return NOTHING;

  const { json } = await ask(meter(services, model, { workspaceId }), {
    name: 'product',
    shape: z.object({ name: z.string(), altText: z.string() }),
    system: "You label a shop's photos. Say only what can be seen: guess no brand, material or price.",
    user: 'name: the thing for sale, in two to four words. altText: one sentence that describes the photo. Shape: {"name","altText"}',
    images,
    maxTokens: 120,
  }).catch(throwToCaller);
  const said = z.object({ name: looseText, altText: looseText }).safeParse(json).data;
  // A provider that turns out to refuse images has answered without the photo.
  if (!said || !model.sees) return NOTHING;

  const altText = cutAtWord(said.altText, MAX_ALT_TEXT_LENGTH);
  // Alt text goes out with a post, so one that may have been approved is left alone.
  const isUnused = notExists(postIdsDescribedBy(db, photo.id));
  await fillAltText(db, and(eq(media.id, photo.id), isUnused), altText);
  return { name: said.name.length > PRODUCT_LENGTHS.name ? '' : said.name, altText };
}
