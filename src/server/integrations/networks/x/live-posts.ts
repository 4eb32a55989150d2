import { z } from 'zod';
import { after, HOUR } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import type { LivePost, LivePosts } from '../live-posts.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import { callX, type XApp } from './api.ts';
import { findOnTimeline } from './find-post.ts';
import { isGone, lookUpPosts } from './timelines.ts';

const deletion = z.object({ data: z.object({ deleted: z.boolean() }).optional() });

export function xLivePosts(app: XApp): LivePosts {
  /** The first comment's id is never stored, and the last part's is missing from older threads. */
  async function findOtherParts(
    account: Account,
    { remoteId, partIds, options, publishedAt }: LivePost,
    now: Date,
  ) {
    const { thread = [], firstComment = '' } = options;
    const wanted = [
      { text: thread.slice(partIds.length - 1).at(-1) ?? '', parentId: partIds.at(-1), mediaIds: [] },
      { text: firstComment.trim(), parentId: remoteId, mediaIds: [] },
    ];
    const found = [];
    for (const part of wanted.filter(({ text }) => text !== ''))
      found.push(
        await findOnTimeline(app, { account, now: () => now }, part, publishedAt, after(publishedAt, HOUR)),
      );
    return { ids: found.flatMap(({ ids }) => ids), read: found.flatMap(({ read }) => read) };
  }

  async function removeOne(account: Account, id: string, now: Date): Promise<void> {
    const request = { token: account.credentials.accessToken, path: `/2/tweets/${id}`, now };
    let refusal = new NetworkError('rejected', 'X would not delete the post.');
    try {
      if ((await callX(app, { ...request, method: 'DELETE' }, deletion)).data?.deleted) return;
    } catch (error) {
      if (!hasRemedy(error, 'rejected')) throw error;
      refusal = error;
    }
    if (!isGone(id, await lookUpPosts(app, account, [id], now))) throw refusal;
  }

  return {
    async remove(account, post, now) {
      const { ids, read } = await findOtherParts(account, post, now);
      // The first part goes last, so that a deletion which stops leaves no replies without a beginning.
      for (const id of [...post.partIds, ...ids].toReversed()) await removeOne(account, id, now);
      return { read };
    },
  };
}
