import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { after, HOUR } from '../../../domain/time/durations.ts';
import { keyNameOf, type Actor } from '../access/actor.ts';
import { inTransaction, type Services } from '../services.ts';
import { firstApproval } from './approval-state.ts';
import { attach } from './attachments.ts';
import { addDeliveries } from './deliveries/schedule.ts';
import { lockPost } from './lock-post.ts';
import { postMedia, posts } from './tables.ts';

/** Copies a post as a draft, so that nothing goes out twice until someone schedules it. Gives the copy's id. */
export function duplicatePost(outer: Services, actor: Actor, originalId: string): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const workspaceId = actor.workspace.id;
    const { post, all } = await lockPost(services, workspaceId, originalId);
    const files = await db
      .select()
      .from(postMedia)
      .where(eq(postMedia.postId, originalId))
      .orderBy(postMedia.position);
    const postId = randomUUID();
    const scheduledAt = post.scheduledAt > clock() ? post.scheduledAt : after(clock(), HOUR);
    const copies = all.map((delivery) => ({ ...delivery, copyId: randomUUID() }));
    const copyIds = new Map<string | null, string>(copies.map(({ id, copyId }) => [id, copyId]));
    // A copy must not be a way round the approval that its original needed.
    const approval = await firstApproval(db, actor, post.approval !== null);

    await db.insert(posts).values({
      id: postId,
      workspaceId,
      text: post.text,
      type: post.type,
      scheduledAt,
      authorId: actor.userId,
      keyName: keyNameOf(actor),
      approval,
      createdAt: clock(),
    });
    await addDeliveries(
      services,
      copies.map(({ copyId, network, channelId, sandbox, ownText, hasOwnMedia, options, stated }) => ({
        id: copyId,
        workspaceId,
        postId,
        network,
        channelId,
        sandbox,
        ownText,
        hasOwnMedia,
        options,
        stated: stated && { ...stated, accepted: [] },
        scheduledAt,
        state: 'draft' as const,
      })),
    );
    await attach(
      db,
      postId,
      files.map(({ deliveryId, mediaId, posterWords }) => ({
        deliveryId: copyIds.get(deliveryId) ?? null,
        mediaId,
        posterWords,
      })),
    );
    if (files.some(({ posterWords }) => posterWords))
      await services.queue.restart(db, 'redraw-posters', [workspaceId]);
    return postId;
  });
}
