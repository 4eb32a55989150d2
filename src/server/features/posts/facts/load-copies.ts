import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { groupBy } from '../../../../domain/group-by.ts';
import type { Db } from '../../../infra/db/database.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import { filesByOwner } from '../attachments.ts';
import { isEditable } from '../lock-post.ts';
import { hasDelivery } from '../post-views.ts';
import { deliveries, posts, type Delivery, type Post } from '../tables.ts';
import { fileReader, type Copy } from './copy.ts';

export interface PostCopies {
  post: Post;
  /** The post's own text and files, which a delivery sends unless it has others. */
  shared: Copy;
  all: { delivery: Delivery; copy: Copy }[];
  /** Those of `all` that may still be changed. */
  open: PostCopies['all'];
}

/** A Status whose reminder has been sent may have been shared already, so it is not changed. */
const isOpen = (delivery: Delivery) => isEditable(delivery) && delivery.state !== 'reminded';

/**
 * The posts that still have something to send and a delivery that meets `which`, in time order. With `lock`, lock
 * the workspace first.
 */
export async function loadWaiting(
  db: Db,
  workspaceId: string,
  which: SQL | undefined,
  { lock = false } = {},
) {
  const isWaiting = hasDelivery(inArray(deliveries.state, ['draft', 'scheduled', 'failed']), which);
  const found = await db
    .select()
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), isWaiting))
    .orderBy(posts.id);
  const ids = idsOf(found);
  const itsOwn = db.select().from(deliveries).where(inArray(deliveries.postId, ids)).orderBy(deliveries.id);
  const inOrder = found.toSorted((a, b) => a.scheduledAt.getTime() - b.scheduledAt.getTime());
  return copiesOf(db, inOrder, await (lock ? itsOwn.for('update') : itsOwn));
}

/** What each of these posts says, in whatever state it is. */
export async function copiesOf(db: Db, some: Post[], theirs: Delivery[]): Promise<PostCopies[]> {
  if (some.length === 0) return [];
  const byOwner = await filesByOwner(db, idsOf(some));
  const attached = [...byOwner.values()].flat().flatMap(({ file }) => file ?? []);
  const read = await fileReader(db, attached);
  const filesOf = (id: string) => (byOwner.get(id) ?? []).map(({ file, words }) => read(file, words));
  const byPost = groupBy(theirs, ({ postId }) => postId);

  return some.map((post) => {
    const all = (byPost.get(post.id) ?? []).map((delivery) => {
      const { id, ownText, hasOwnMedia, options, stated } = delivery;
      const files = filesOf(hasOwnMedia ? id : post.id);
      return { delivery, copy: { text: ownText ?? post.text, options, files, stated } };
    });
    const open = all.filter(({ delivery }) => isOpen(delivery));
    const lead = open.find(({ delivery }) => delivery.ownText === null) ?? open[0];
    const { options = {}, stated = null } = lead?.copy ?? {};
    return { post, all, open, shared: { text: post.text, options, files: filesOf(post.id), stated } };
  });
}
