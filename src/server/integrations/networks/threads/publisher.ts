import { z } from 'zod';
import type { Account } from '../account.ts';
import { browsable } from '../meta/auth.ts';
import { hasRemedy, NetworkError, unlessRefused } from '../outcome.ts';
import type { Finding, Publisher, Published, Sending } from '../publisher.ts';
import { hasSettled, NOTHING_YET } from '../same-post.ts';
import { countParts } from '../thread-parts.ts';
import { addProgress } from '../uploads.ts';
import { allowEverything, threadsApi, type ThreadsApp } from './api.ts';
import { isSpoilt, isWaiting, publishContainer, readContainer } from './containers.ts';
import { postsLike } from './own-posts.ts';
import { nextPart, preparePart, progressOf, waitIfTooNew } from './prepare.ts';
import { createReply, patiently, publishReply } from './replies.ts';

const link = z.object({ permalink: z.string().optional() });

export function threadsPublisher(app: ThreadsApp): Publisher {
  const posting = (account: Account) =>
    threadsApi(app, account, () => new NetworkError('reconnect', allowEverything('post')));
  // A token that may not reply can still post, so the account's other posts must not be held.
  const replying = (account: Account) =>
    threadsApi(app, account, () => new NetworkError('rejected', allowEverything('reply to its posts')));
  const apiOf = ({ account, published }: Sending) => (published.length === 0 ? posting : replying)(account);

  async function candidates(sending: Sending, calledAt: Date): Promise<Published[]> {
    const since = new Date(progressOf(sending).lostAt ?? calledAt);
    const { text, parentId } = nextPart(sending);
    const sent = { text: text.trim() || (sending.options.link ?? ''), parentId };
    const posts = await postsLike(apiOf(sending), sent, since);
    return posts.map(({ id, permalink }) => ({ remoteId: id, url: browsable(app, 'www', permalink) }));
  }

  /** A container does not name its post. The list is given time to show it, since replies need its id. */
  async function findLive(sending: Sending, calledAt: Date): Promise<Finding> {
    const hasWords = nextPart(sending).text.trim() !== '' || sending.files.length === 0;
    const posts = hasWords ? ((await candidates(sending, calledAt).catch(unlessRefused)) ?? []) : [];
    return { kind: 'candidates', posts, certain: !hasWords || hasSettled(calledAt, sending.now()) };
  }

  return {
    countParts,

    prepare: (sending) =>
      preparePart(apiOf(sending), sending).catch((error: unknown) => waitIfTooNew(sending, error)),

    async publish(sending) {
      const { container = '', isLive } = progressOf(sending);
      if (isLive) throw new NetworkError('unknown', 'Threads published the post after an earlier call.');
      const remoteId = await publishContainer(apiOf(sending), container).catch((error: unknown) =>
        waitIfTooNew(sending, error),
      );
      return { remoteId };
    },

    async find(sending, calledAt) {
      const { container, lostAt = calledAt.getTime() } = progressOf(sending);
      const state = container
        ? await readContainer(apiOf(sending), container).catch(unlessRefused)
        : undefined;
      const status = state?.status;
      if (status === 'PUBLISHED') return findLive(sending, calledAt);
      if (isSpoilt(status)) return { kind: 'not-sent' };
      if (!isWaiting(status))
        return { kind: 'candidates', posts: await candidates(sending, calledAt), certain: false };
      if (!hasSettled(calledAt, sending.now())) return NOTHING_YET;
      // The next attempt keeps this container, and so still notices if the call takes effect late.
      await addProgress(sending, { lostAt });
      return { kind: 'not-sent' };
    },

    async comment(account, remoteId, text) {
      const api = replying(account);
      const container = await patiently(() => createReply(api, remoteId, text));
      try {
        await publishReply(api, container);
      } catch (error) {
        const state = hasRemedy(error, 'unknown')
          ? await readContainer(api, container).catch(() => undefined)
          : undefined;
        if (state?.status !== 'PUBLISHED') throw error;
      }
    },

    async link(account, remoteId) {
      const { permalink } = await posting(account).call('GET', remoteId, { fields: 'permalink' }, link);
      return browsable(app, 'www', permalink);
    },
  };
}
