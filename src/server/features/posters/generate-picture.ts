import type { Received } from '../../../contract/index.ts';
import type { MediaItem } from '../../../contract/media.ts';
import { cutAtWord } from '../../../domain/posters/design.ts';
import type { Shape } from '../../../domain/posters/shapes.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import { requestPicture, unusablePicture } from '../../integrations/ai/image-model.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { checkAllowance } from '../billing/allowance.ts';
import { aiRefusal } from '../billing/budget.ts';
import { recordAiPicture } from '../billing/spend.ts';
import { galleryClaim } from '../media/gallery-allowance.ts';
import { inHeavyTurn } from '../media/image-turns.ts';
import { toMediaItem, type Media } from '../media/media.ts';
import { loadSharp } from '../media/sharp.ts';
import { storeMedia } from '../media/store-media.ts';
import type { Services } from '../services.ts';

const PICTURES: RateLimit = { name: 'picture', what: 'pictures', max: 30, windowMs: HOUR };
const NAME_LENGTH = 60;
const MAX_PIXELS = 3840 * 2160;
// The picture must have no text, because image models misspell and invent prices. The poster adds the words.
const DIRECTION =
  'A natural, well-lit photograph for a small business in Kenya, with the subject in the middle. No words, prices, logos or watermarks.';

/** A picture that someone asks for by itself, and not as part of a run. */
export async function createPicture(
  services: Services,
  actor: Actor,
  wanted: Received<'POST /api/pictures', 'body'>,
): Promise<MediaItem> {
  await limitRate(services, actor, PICTURES);
  return toMediaItem(await generatePicture(services, actor.workspace.id, wanted));
}

/** Adds a generated picture to the gallery. A failure costs no allowance. */
export async function generatePicture(
  services: Services,
  workspaceId: string,
  { prompt, shape }: { prompt: string; shape: Shape },
): Promise<Media> {
  if (!services.config.IMAGE_MODEL)
    throw conflict(
      'no_image_model',
      'This site has no image model. Its operator can add one with IMAGE_MODEL.',
    );
  await checkAllowance(services, galleryClaim(workspaceId, 1));
  const refusal = await aiRefusal(services, workspaceId);
  if (refusal) throw refusal;

  const answer = await requestPicture(services, `${prompt}\n\n${DIRECTION}`, shape);
  await recordAiPicture(services, workspaceId);
  const sharp = await loadSharp();
  const { data, info } = await inHeavyTurn(workspaceId, () =>
    sharp(answer, { limitInputPixels: MAX_PIXELS })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 90 })
      .toBuffer({ resolveWithObject: true }),
  ).catch(() => Promise.reject(unusablePicture()));

  return storeMedia(services, workspaceId, [
    {
      content: data,
      bytes: data.length,
      width: info.width,
      height: info.height,
      kind: 'image',
      mimeType: 'image/jpeg',
      origin: 'upload',
      name: `${cutAtWord(prompt, NAME_LENGTH)}.jpg`,
      altText: `Made with AI: ${prompt}`,
      tags: ['ai'],
      madeWithAi: true,
    },
  ]).then(onlyRow);
}
