import { fitImage } from '../../../domain/networks/fit-image.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import type { Actor } from '../../features/access/actor.ts';
import { getMedia } from '../../features/media/media.ts';
import { renderImage } from '../../features/media/renditions.ts';
import { type Services } from '../../features/services.ts';
import { badInput } from '../../infra/errors.ts';

/** A JPEG to share by hand. A WebP would be taken for a sticker, and a camera's original wastes data. */
export async function renderForSharing(services: Services, actor: Actor, mediaId: string) {
  const item = await getMedia(services.db, actor.workspace.id, mediaId);
  if (item.kind !== 'image')
    throw badInput('not_an_image', 'That file is a video, which is shared as it is.');
  const { image } = RULES.whatsapp;
  const rendition = { ...fitImage(item, image), fit: 'pad' as const, maxBytes: image.maxBytes };
  return renderImage(services.storage, item, rendition);
}
