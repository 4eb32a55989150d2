import { z } from 'zod';
import type { Inbox } from '../inbox.ts';
import { NetworkError, withoutEffect } from '../outcome.ts';
import { callBluesky, sessionOf, type BlueskyHosts, type Session } from './api.ts';
import { viewPosts } from './post-views.ts';
import { readReplies } from './read-replies.ts';
import { keyOf, newKey } from './record-keys.ts';
import { postAt, putPost, readRecord, reference, replyRefs } from './records.ts';

const GATES = 'app.bsky.feed.threadgate';

const storedGate = z.object({
  cid: z.string(),
  value: z.looseObject({ hiddenReplies: z.array(z.string()).optional() }),
});

export function blueskyInbox(hosts: BlueskyHosts): Inbox {
  return {
    read: (account, cursor, now) => readReplies(sessionOf(hosts, account), account, cursor, now),

    // Its record key, under which any number of calls make one reply.
    draftReply: (_account, { draftId }, now) => Promise.resolve(draftId ?? newKey(now)),

    async reply(account, { to, text, draftId }, now) {
      const session = sessionOf(hosts, account);
      const reply = await placeUnder(session, to.remoteId);
      const slot = postAt(account.id, draftId ?? newKey(now));
      return { remoteId: (await putPost(session, slot, { text, reply }, now)).uri };
    },

    async findReply(account, { draftId }) {
      if (!draftId) return { remoteIds: [], safeToRepeat: false };
      const held = await readRecord(sessionOf(hosts, account), postAt(account.id, draftId), reference);
      return { remoteIds: held ? [held.uri] : [], safeToRepeat: !held };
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
  const [post] = await viewPosts(session, [uri]).catch(withoutEffect);
  if (!post) throw new NetworkError('rejected', 'That post is no longer on Bluesky.');
  return replyRefs(post, post.record);
}
