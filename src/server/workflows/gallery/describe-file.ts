import { and, eq, inArray, isNotNull, notInArray } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { MediaItem } from '../../../contract/media.ts';
import { isUnapproved, mayApprove, mayChange } from '../../../domain/posts/approval.ts';
import { FINISHED_STATES } from '../../../domain/posts/delivery.ts';
import type { Actor } from '../../features/access/actor.ts';
import { requireScope } from '../../features/access/authorize.ts';
import { repeats } from '../../features/again/tables.ts';
import { describeMedia } from '../../features/media/gallery.ts';
import { getMedia, toMediaItem } from '../../features/media/media.ts';
import { recordApprovalWithdrawn } from '../../features/posts/approval-events.ts';
import { beginPostChange } from '../../features/posts/approval-state.ts';
import { postIdsDescribedBy } from '../../features/posts/attachments.ts';
import { addToHistory } from '../../features/posts/history.ts';
import { lockPosts } from '../../features/posts/lock-post.ts';
import { requireScopeToChange } from '../../features/posts/may-change-post.ts';
import { hasDelivery } from '../../features/posts/post-views.ts';
import { deliveries, posts } from '../../features/posts/tables.ts';
import { nextVersion } from '../../features/posts/update-posts.ts';
import type { Services } from '../../features/services.ts';
import { withWorkspaceLock } from '../../features/workspaces/lock-workspace.ts';
import { AppError } from '../../infra/errors.ts';
import { postIdsUsing } from './media-uses.ts';

export function describeFile(
  outer: Services,
  actor: Actor,
  id: string,
  details: Received<'PUT /api/media/:id', 'body'>,
): Promise<MediaItem> {
  return withWorkspaceLock(outer, actor.workspace.id, async (services) => {
    const before = await getMedia(services.db, actor.workspace.id, id);
    const file = await describeMedia(services.db, actor.workspace.id, id, details);
    if (file.altText !== before.altText) await changePostsUsing(services, actor, file);
    return toMediaItem(file);
  });
}

/** Alt text is published with every post that uses the file, so a change of it is an edit of each. */
async function changePostsUsing(services: Services, actor: Actor, file: { id: string; name: string }) {
  const { db } = services;
  const { workspace, role } = actor;
  const unsent = notInArray(deliveries.state, ['published', 'shared', 'deleted']);
  const described = postIdsDescribedBy(db, file.id);
  const states = await db
    .selectDistinct({ state: deliveries.state })
    .from(deliveries)
    .where(and(inArray(deliveries.postId, described), unsent));
  requireScopeToChange(actor, states);
  // A repeat's next showing takes the file as it is then, even if the post itself has gone out.
  const isRepeated =
    (await db.$count(repeats, and(inArray(repeats.postId, described), isNotNull(repeats.dueAt)))) > 0;
  if (isRepeated) requireScope(actor, 'publish', 'Changing a post that repeats');
  const onlyInPoster = and(
    inArray(deliveries.postId, described),
    notInArray(deliveries.postId, postIdsUsing(db, file.id)),
    eq(deliveries.state, 'scheduled'),
  );
  // Neither a showing nor a redrawn poster asks for approval again.
  if (!mayApprove(role) && (isRepeated || (await db.$count(deliveries, onlyInPoster)) > 0))
    throw new AppError(
      403,
      'not_yours',
      'This file is in a repeating post or a scheduled poster, so only an editor can change its alt text.',
    );

  const affected = and(
    inArray(posts.id, postIdsUsing(db, file.id)),
    hasDelivery(unsent),
    mayApprove(role) ? isNotNull(posts.approval) : undefined,
  );
  const ids = (await db.select({ id: posts.id }).from(posts).where(affected)).map(({ id }) => id);

  const withdrawn: string[] = [];
  for (const locked of await lockPosts(services, workspace.id, ids)) {
    const { post, all } = locked;
    const isLive = all.some(({ state }) => !FINISHED_STATES.includes(state));
    if (!mayChange(actor, post.authorId) && (isLive || post.approval === 'approved'))
      throw new AppError(
        403,
        'not_yours',
        "This file is in someone else's post, so only an editor can change its alt text.",
      );
    await nextVersion(db, [post.id]);
    if (!mayChange(actor, post.authorId) || isUnapproved(post.approval)) {
      await addToHistory(services, actor, post.id, 'edited');
      continue;
    }
    await beginPostChange(services, actor, locked, { kind: 'edited', isNewContent: true });
    if (isLive) withdrawn.push(post.id);
  }
  if (withdrawn.length > 0) await recordApprovalWithdrawn(services, actor, withdrawn, file.name);
}
