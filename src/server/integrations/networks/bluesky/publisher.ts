import { z } from 'zod';
import type { LinkCard } from '../link-card.ts';
import { NetworkError, withoutEffect } from '../outcome.ts';
import type { Publisher, Sending } from '../publisher.ts';
import { hasSettled, NOTHING_YET } from '../same-post.ts';
import { countParts, lastKnownPart, nextText } from '../thread-parts.ts';
import { addProgress } from '../uploads.ts';
import { sessionOf, type BlueskyHosts, type Session } from './api.ts';
import { prepareEmbed } from './embeds.ts';
import { isRefusal } from './errors.ts';
import { commentKeyOf, keyOf, newKey } from './record-keys.ts';
import { postAt, postUrl, putPost, readRecord, replyRefs, storedPost, type NewPost } from './records.ts';

const NO_PARENT = 'The post that this should follow is not on Bluesky, so it cannot be added.';

const EARLIER_WORDS = 'An earlier try had reached Bluesky after all, so it shows the earlier words.';

const stored = z.object({ key: z.string().optional(), keyOfPart: z.number().optional() });

/** The key under which the next part is written. It is stored before the call, and kept for every repeat of it. */
function storedKey({ progress, published }: Sending): string | undefined {
  const { key, keyOfPart } = stored.parse(progress());
  return keyOfPart === published.length ? key : undefined;
}

export function blueskyPublisher(
  hosts: BlueskyHosts,
  readCard: (link: string) => Promise<LinkCard>,
): Publisher<{ key: string; post: NewPost }> {
  /** Whatever our key holds is ours, even if its words were changed here after an earlier call. */
  const published = (sending: Sending, uri: string, text: string) => ({
    remoteId: uri,
    url: postUrl(hosts, uri),
    warning: text === nextText(sending) ? undefined : EARLIER_WORDS,
  });

  return {
    countParts,

    async prepare(sending) {
      const { account, published: earlier } = sending;
      const session = sessionOf(hosts, account);
      const key = storedKey(sending) ?? newKey(sending.now());
      const more =
        earlier.length === 0
          ? { embed: await prepareEmbed(session, sending, readCard) }
          : {
              reply: await replyTo(session, account.id, lastKnownPart(sending)),
            };
      await addProgress(sending, { key, keyOfPart: earlier.length });
      return { key, post: { text: nextText(sending), ...more } };
    },

    async publish(sending, { key, post }) {
      const { account } = sending;
      try {
        const held = await putPost(sessionOf(hosts, account), postAt(account.id, key), post, sending.now());
        return published(sending, held.uri, held.text);
      } catch (error) {
        if (!isRefusal(error, 'BlobNotFound')) throw error;
        await sending.saveProgress({ key, keyOfPart: 0 });
        throw new NetworkError('retry', 'Bluesky had dropped an upload, which will be sent again.');
      }
    },

    async find(sending, calledAt) {
      const { account } = sending;
      const key = storedKey(sending);
      if (!key) return NOTHING_YET;
      const held = await readRecord(sessionOf(hosts, account), postAt(account.id, key), storedPost);
      if (held) return { kind: 'found', post: published(sending, held.uri, held.value.text) };
      // A post that is not sent can be edited, which gives it a new key. So the lost call gets time to land.
      return hasSettled(calledAt, sending.now()) ? { kind: 'not-sent' } : NOTHING_YET;
    },

    async comment(account, remoteId, text, now) {
      const session = sessionOf(hosts, account);
      const reply = await replyTo(session, account.id, remoteId).catch(withoutEffect);
      const held = await putPost(
        session,
        postAt(account.id, commentKeyOf(keyOf(remoteId))),
        { text, reply },
        now,
      );
      if (held.text !== text) throw new NetworkError('rejected', EARLIER_WORDS);
    },
  };
}

async function replyTo(session: Session, did: string, uri: string | undefined) {
  const held = uri ? await readRecord(session, postAt(did, keyOf(uri)), storedPost) : undefined;
  if (!held) throw new NetworkError('rejected', NO_PARENT);
  return replyRefs(held, held.value);
}
