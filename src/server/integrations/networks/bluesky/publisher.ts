import { z } from 'zod';
import type { LinkCard } from '../link-card.ts';
import { NetworkError } from '../outcome.ts';
import type { Publisher, Sending } from '../publisher.ts';
import { NOTHING_YET } from '../same-post.ts';
import { addProgress } from '../uploads.ts';
import { sessionOf, type BlueskyHosts, type Session } from './api.ts';
import { prepareEmbed } from './embeds.ts';
import { isRefusal } from './errors.ts';
import { commentKeyOf, keyOf, newKey } from './record-keys.ts';
import { postAt, postUrl, putPost, readRecord, storedPost, type NewPost } from './records.ts';

const NO_PARENT = 'The post that this should follow is not on Bluesky, so it cannot be added.';

const stored = z.object({ key: z.string().optional(), keyOfPart: z.number().optional() });

/** The key under which the next part is written. It is stored before the call, and kept for every repeat of it. */
function storedKey({ progress, published }: Sending): string | undefined {
  const { key, keyOfPart } = stored.parse(progress());
  return keyOfPart === published.length ? key : undefined;
}

const textOf = ({ text, options, published }: Sending) =>
  published.length === 0 ? text : (options.thread?.[published.length - 1] ?? '');

export function blueskyPublisher(
  hosts: BlueskyHosts,
  readCard: (link: string) => Promise<LinkCard>,
): Publisher {
  const prepared = new WeakMap<Sending, NewPost>();
  const published = (uri: string) => ({ remoteId: uri, url: postUrl(hosts, uri) });

  return {
    countParts: ({ options }) => 1 + (options.thread?.length ?? 0),

    async prepare(sending) {
      const { account, published: earlier } = sending;
      const session = sessionOf(hosts, account);
      const key = storedKey(sending) ?? newKey(sending.now());
      const more =
        earlier.length === 0
          ? { embed: await prepareEmbed(session, sending, readCard) }
          : {
              reply: await replyTo(session, account.id, earlier.findLast((part) => part.remoteId)?.remoteId),
            };
      prepared.set(sending, { text: textOf(sending), ...more });
      await addProgress(sending, { key, keyOfPart: earlier.length });
    },

    async publish(sending) {
      const { account } = sending;
      const [key, post] = [storedKey(sending), prepared.get(sending)];
      if (!key || !post) throw new NetworkError('retry', 'The post was not ready to be sent.');
      try {
        const held = await putPost(sessionOf(hosts, account), postAt(account.id, key), post, sending.now());
        if (held.text === post.text) return published(held.uri);
        await addProgress(sending, { key: undefined });
      } catch (error) {
        if (!isRefusal(error, 'BlobNotFound')) throw error;
        await sending.saveProgress({ key, keyOfPart: 0 });
        throw new NetworkError('retry', 'Bluesky had dropped an upload, which will be sent again.');
      }
      throw new NetworkError('retry', 'Another Bluesky post had the key that was chosen for this one.');
    },

    async find(sending) {
      const { account } = sending;
      const key = storedKey(sending);
      if (!key) return NOTHING_YET;
      const held = await readRecord(sessionOf(hosts, account), postAt(account.id, key), storedPost);
      return held?.value.text === textOf(sending)
        ? { kind: 'found', post: published(held.uri) }
        : { kind: 'not-sent' };
    },

    async comment(account, remoteId, text, now) {
      const session = sessionOf(hosts, account);
      const reply = await replyTo(session, account.id, remoteId);
      await putPost(session, postAt(account.id, commentKeyOf(keyOf(remoteId))), { text, reply }, now);
    },
  };
}

async function replyTo(session: Session, did: string, uri: string | null | undefined) {
  const held = uri ? await readRecord(session, postAt(did, keyOf(uri)), storedPost) : undefined;
  if (!held) throw new NetworkError('rejected', NO_PARENT);
  const parent = { uri: held.uri, cid: held.cid };
  return { parent, root: held.value.reply?.root ?? parent };
}
