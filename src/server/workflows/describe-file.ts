import { and, eq, inArray, isNull, notInArray, or } from 'drizzle-orm';
import type { Received } from '../../contract/index.ts';
import type { MediaItem } from '../../contract/media.ts';
import { mayApprove } from '../../domain/approval.ts';
import { FINISHED_STATES } from '../../domain/delivery.ts';
import { describeMedia } from '../features/media/gallery.ts';
import { getMedia, toMediaItem } from '../features/media/media.ts';
import { hasDelivery } from '../features/posts/post-views.ts';
import { deliveries, posts } from '../features/posts/tables.ts';
import type { Db } from '../infra/db/database.ts';
import { AppError } from '../infra/errors.ts';
import type { Caller } from '../infra/http/handlers.ts';
import { postIdsUsing } from './media-uses.ts';

/** Alt text is published with every post that uses the file, so a contributor's must not skip approval. */
export async function describeFile(
  db: Db,
  { workspace, role }: Caller,
  id: string,
  details: Received<'PUT /api/media/:id', 'body'>,
): Promise<MediaItem> {
  const { altText } = await getMedia(db, workspace.id, id);
  const cleared = and(
    inArray(posts.id, postIdsUsing(db, id)),
    or(isNull(posts.approval), eq(posts.approval, 'approved')),
    hasDelivery(notInArray(deliveries.state, FINISHED_STATES)),
  );
  if (!mayApprove(role) && (details.altText ?? altText) !== altText && (await db.$count(posts, cleared)) > 0)
    throw new AppError(
      403,
      'not_yours',
      'This file is in a post that needs no more approval, so only an editor can change its alt text.',
    );
  return toMediaItem(await describeMedia(db, workspace.id, id, details));
}
