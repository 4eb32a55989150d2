import { z } from 'zod';
import type { Inbox } from '../inbox.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import { sameText, searchStart } from '../same-post.ts';
import { callBluesky, sessionOf, type BlueskyHosts, type Session } from './api.ts';
import { viewPosts } from './post-views.ts';
import { ownAnswers, readReplies } from './read-replies.ts';
import { keyOf, newKey } from './record-keys.ts';
import { postAt, putPost, readRecord } from './records.ts';

const GATES = 'app.bsky.feed.threadgate';

const storedGate = z.object({
  cid: z.string(),
  value: z.looseObject({ hiddenReplies: z.array(z.string()).optional() }),
});

export function blueskyInbox(hosts: BlueskyHosts): Inbox {
  return {
    read: (account, cursor, now) => readReplies(sessionOf(hosts, account), account, cursor, now),

    async reply(account, { to, text }, now) {
      const session = sessionOf(hosts, account);
      const reply = await placeUnder(session, to.remoteId);
      return {
        remoteId: (await putPost(session, postAt(account.id, newKey(now)), { text, reply }, now)).uri,
      };
    },

    async findReply(account, { to, text }, calledAt) {
      const answers = await ownAnswers(sessionOf(hosts, account), account, searchStart(calledAt));
      const alike = answers.filter(
        ({ record }) => record.reply?.parent.uri === to.remoteId && sameText(record.text, text),
      );
      return { remoteIds: alike.map(({ uri }) => uri).toReversed(), safeToRepeat: false };
    },

    // The hidden replies are listed in one record, which also says who may reply and must keep saying so.
    async hide(account, { remoteId }, hidden, now) {
      const session = sessionOf(hosts, account);
      const { root } = await placeUnder(session, remoteId);
      const slot = { repo: account.id, collection: GATES, rkey: keyOf(root.uri) };
      const gate = await readRecord(session, slot, storedGate);
      const others = gate?.value.hiddenReplies?.filter((uri) => uri !== remoteId) ?? [];
      const record = {
        ...(gate?.value ?? { $type: GATES, post: root.uri, createdAt: now.toISOString() }),
        hiddenReplies: hidden ? [...others, remoteId] : others,
      };
      const body = { ...slot, record, swapRecord: gate?.cid ?? null };
      await callBluesky(session, 'com.atproto.repo.putRecord', { body }, z.unknown());
    },
  };
}

async function placeUnder(session: Session, uri: string) {
  const [post] = await viewPosts(session, [uri]).catch((error: unknown) => {
    // Only a reading has been tried so far.
    throw hasRemedy(error, 'unknown') ? new NetworkError('retry', error.message) : error;
  });
  if (!post) throw new NetworkError('rejected', 'That post is no longer on Bluesky.');
  const parent = { uri: post.uri, cid: post.cid };
  return { parent, root: post.record.reply?.root ?? parent };
}
