import { z } from 'zod';
import { DAY } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { recentChanges } from '../inbox-entries.ts';
import type { Entry, InboxChange, InboxCursor, Reading } from '../inbox.ts';
import { NetworkError } from '../outcome.ts';
import { profileUrl, type XApp } from './api.ts';
import { LEADING_MENTIONS, parentIdOf, SHORT_LINK, targetOf, unescapedText } from './stored-post.ts';
import {
  isGone,
  lookUpPosts,
  NO_POSTS,
  readTimeline,
  timelinePosition,
  type DatedPost,
  type Posts,
} from './timelines.ts';

/** How far back a first reading goes, and how long after a mention the account's own answers are looked for. */
const WEEK = 7 * DAY;
const RECHECKS_PER_READING = 20;
const MAX_UNCHECKED = 500;

const stored = z.object({
  mentions: timelinePosition.optional(),
  own: timelinePosition.optional(),
  lastMentionAt: z.number().default(0),
  readAt: z.number().default(0),
  /** Mentions that are looked up once more, a day after they were read, to see whether they were deleted. */
  unchecked: z.array(z.object({ id: z.string(), readAt: z.number() })).default([]),
});

export async function readMentions(
  app: XApp,
  account: Account,
  cursor: InboxCursor,
  now: Date,
): Promise<Reading> {
  const before = stored.parse(cursor);
  const weekAgo = now.getTime() - WEEK;
  // After a long break, going on from the last id would pay for all that came meanwhile.
  const kept = before.readAt >= weekAgo ? before : undefined;
  const start = kept?.mentions ?? { startTime: weekAgo };
  const mentions = await readTimeline(app, account, 'mentions', start, now);
  const byVisitors = mentions.data.filter((post) => post.author_id !== account.id);
  const times = byVisitors.map((post) => post.created_at.getTime());
  const lastMentionAt = Math.max(before.lastMentionAt, ...times);

  // Those are paid for, so a later call that fails must not lose them.
  let lacks: string | undefined;
  function goOn(error: unknown): undefined {
    if (!(error instanceof NetworkError)) throw error;
    lacks = `The posts around its mentions could not be read. ${error.message}`;
  }

  // The account's own posts are billed too, so they are read only while there is something to answer.
  const firstAt = mentions.position.backlog ? start.startTime : Math.min(now.getTime(), ...times);
  const ownStart =
    lastMentionAt >= weekAgo ? (kept?.own ?? { startTime: Math.max(firstAt, weekAgo) }) : undefined;
  const own = ownStart && (await readTimeline(app, account, 'tweets', ownStart, now).catch(goOn));
  const answers = (own?.data ?? []).filter(
    (post) => parentIdOf(post) && post.in_reply_to_user_id !== account.id,
  );

  const due = before.unchecked
    .filter(({ readAt }) => now.getTime() - readAt >= DAY)
    .slice(0, RECHECKS_PER_READING);
  const wanted = new Set([...byVisitors.flatMap((post) => rootIdOf(post) ?? []), ...due.map(({ id }) => id)]);
  const lookedUp = (await lookUpPosts(app, account, [...wanted], now).catch(goOn)) ?? NO_POSTS;

  const entries = [
    ...answers.map((post) => ({
      ...entryOf(app, post, account.handle),
      own: true,
      answers: parentIdOf(post),
    })),
    ...byVisitors.map((post) => mentionOf(app, account, post, mentions, lookedUp)),
  ];
  const gone = [
    ...byVisitors.flatMap(earlierVersions),
    ...due.map(({ id }) => id).filter((id) => isGone(id, lookedUp)),
  ];
  const unchecked = [
    ...before.unchecked.filter((one) => lookedUp === NO_POSTS || !due.includes(one)),
    ...byVisitors.map(({ id }) => ({ id, readAt: now.getTime() })),
  ];
  return {
    changes: [
      ...recentChanges(entries, now),
      ...gone.map((remoteId): InboxChange => ({ type: 'deleted', remoteId, at: now })),
    ],
    cursor: {
      mentions: mentions.position,
      own: own?.position ?? ownStart,
      lastMentionAt,
      readAt: now.getTime(),
      unchecked: unchecked.slice(-MAX_UNCHECKED),
    },
    more: Boolean(mentions.position.backlog ?? own?.position.backlog),
    lacks,
    billed: {
      posts: [
        ...new Set([mentions, own ?? NO_POSTS, lookedUp].flatMap(({ data }) => data.map(({ id }) => id))),
      ],
      users: mentions.includes.users.map(({ id }) => id),
    },
  };
}

function mentionOf(app: XApp, account: Account, post: DatedPost, mentions: Posts, lookedUp: Posts): Entry {
  const handle = mentions.includes.users.find(({ id }) => id === post.author_id)?.username ?? null;
  const rootId = rootIdOf(post);
  const root = lookedUp.data.find(({ id }) => id === rootId);
  const picture = lookedUp.includes.media.find((one) => one.media_key === root?.attachments?.media_keys?.[0]);
  const isOurs = (root?.author_id ?? post.in_reply_to_user_id) === account.id;
  return {
    ...entryOf(app, post, handle),
    ...(rootId && {
      post: {
        remoteId: rootId,
        text: root && readableText(root),
        url: `${profileUrl(app, isOurs ? account.handle : null)}/status/${rootId}`,
        pictureUrl: picture?.url ?? picture?.preview_image_url,
      },
    }),
    // Only the one who began a conversation may hide its replies.
    refuses: isOurs ? [] : ['hide'],
  };
}

function entryOf(app: XApp, post: DatedPost, handle: string | null): Entry {
  return {
    kind: 'mention',
    remoteId: post.id,
    threadId: post.conversation_id ?? post.id,
    own: false,
    author: { id: post.author_id ?? null, name: handle && `@${handle}` },
    text: readableText(post),
    attachment: post.attachments?.media_keys?.length ? 'image' : undefined,
    writtenAt: post.created_at,
    url: `${profileUrl(app, handle)}/status/${post.id}`,
  };
}

/** As X's own app shows it: without the names that open a reply, and with each link's real address. */
function readableText(post: DatedPost): string {
  const text = unescapedText(post).replace(SHORT_LINK, (short) => targetOf(post, short));
  return parentIdOf(post) ? text.replace(LEADING_MENTIONS, '') : text;
}

/** The post that begins its conversation, which for a thread is the one that a delivery names. */
function rootIdOf(post: DatedPost): string | undefined {
  return parentIdOf(post) && post.conversation_id;
}

/** An edited post comes again with a new id. */
function earlierVersions(post: DatedPost): string[] {
  const history = post.edit_history_tweet_ids ?? post.edit_history_post_ids ?? [];
  return history.slice(0, Math.max(0, history.indexOf(post.id)));
}
