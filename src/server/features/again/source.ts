import { eq } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import type { DeliveryState } from '../../../domain/posts/delivery.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import { listAllChannels, type Channel } from '../channels/channels.ts';
import type { Copy } from '../posts/facts/copy.ts';
import { copiesOf } from '../posts/facts/load-copies.ts';
import { getPost } from '../posts/post-views.ts';
import { deliveries, type Post } from '../posts/tables.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { repeats, showings } from './tables.ts';

/** What one account is to show. */
export interface Part {
  channel: Channel;
  copy: Copy;
}

/** A post as the pattern for another. */
export interface Source {
  post: Post;
  /** The day on which its words were meant to be read. */
  day: string;
  parts: Part[];
  /** Why an account of the post is not among them. */
  leftOut: string[];
}

const IS_OUT: DeliveryState[] = ['published', 'shared'];
export const IS_OUT_OR_COMING: DeliveryState[] = [
  ...IS_OUT,
  'scheduled',
  'sending',
  'processing',
  'reminded',
];

/** Refuses a post that no account can show again. */
export async function loadSource(
  db: Db,
  workspace: Workspace,
  postId: string,
  which: 'published' | 'published or scheduled',
): Promise<Source> {
  const post = await getPost(db, workspace.id, postId);
  const theirs = await db
    .select()
    .from(deliveries)
    .where(eq(deliveries.postId, post.id))
    .orderBy(deliveries.network, deliveries.id);
  const states = which === 'published' ? IS_OUT : IS_OUT_OR_COMING;
  const shown = onlyRow(await copiesOf(db, [post], theirs)).all.filter(({ delivery }) =>
    states.includes(delivery.state),
  );
  if (shown.length === 0) throw conflict('not_published', `Only a post that is ${which} can go out again.`);

  const connected = await listAllChannels(db, workspace.id);
  const leftOut = new Set<string>();
  const parts = shown.flatMap(({ delivery: { network, channelId }, copy }) => {
    const channel = connected.find(({ id }) => id === channelId);
    const { short } = NETWORK_NAMES[network];
    if (RULES[network].showsVideoOnce)
      leftOut.add(`${short} is left out, since it counts a second upload of a video as spam.`);
    else if (!channel) leftOut.add(`${short} is left out, since that account is not connected.`);
    else return { channel, copy };
    return [];
  });
  if (parts.length === 0) throw conflict('no_account', [...leftOut].join(' '));
  if (parts.some(({ copy }) => copy.files.some(({ media }) => media === null)))
    throw conflict(
      'media_deleted',
      'A file of this post has been deleted from the gallery. Duplicate the post, and choose its media again.',
    );
  return { post, parts, leftOut: [...leftOut], day: dateIn(post.scheduledAt, workspace.timeZone) };
}

/** The post whose showings this one counts among: itself, unless it was made from another and has no rule of its own. */
export async function originalOf(db: Db, postId: string): Promise<string> {
  if ((await db.$count(repeats, eq(repeats.postId, postId))) > 0) return postId;
  const [showing] = await db.select().from(showings).where(eq(showings.postId, postId));
  return showing?.sourceId ?? postId;
}

export const channelIdsOf = (parts: Part[]) => parts.map(({ channel }) => channel.id);
