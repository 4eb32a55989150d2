import { z } from 'zod';
import type { LivePost, LivePosts } from '../live-posts.ts';
import { succeeded } from '../meta/graph.ts';
import { NetworkError, unlessRefused } from '../outcome.ts';
import { allowEverything, threadsApi, type ThreadsApi, type ThreadsApp } from './api.ts';
import { isGone } from './errors.ts';
import { listedPost, POST_FIELDS, sameWords } from './own-posts.ts';

const reply = listedPost.extend({ is_reply_owned_by_me: z.boolean().optional() });

export function threadsLivePosts(app: ThreadsApp): LivePosts {
  return {
    async remove(account, post) {
      const api = threadsApi(
        app,
        account,
        () => new NetworkError('rejected', allowEverything('delete posts')),
      );
      const ids = [...post.partIds, ...(await findFirstComment(api, post))];
      // The first part goes last, so that a deletion which stops leaves no replies without a beginning.
      for (const id of ids.toReversed()) await removeOne(api, id);
    },
  };
}

/** A first comment's id is never stored. */
async function findFirstComment(api: ThreadsApi, { remoteId, options }: LivePost): Promise<string[]> {
  const { firstComment = '' } = options;
  if (firstComment.trim() === '') return [];
  const isIt = (one: z.infer<typeof reply>) =>
    one.is_reply_owned_by_me === true && sameWords(one.text, firstComment);
  const query = { fields: `${POST_FIELDS},is_reply_owned_by_me`, reverse: 'false' };
  const replies = await api.list(`${remoteId}/replies`, query, reply, isIt).catch(unlessRefused);
  return (replies ?? []).filter(isIt).map(({ id }) => id);
}

async function removeOne(api: ThreadsApi, id: string): Promise<void> {
  try {
    await api.call('DELETE', id, {}, succeeded);
  } catch (error) {
    // The same refusal is given for a post that this token may not delete.
    if (!isGone(error) || (await api.exists(id))) throw error;
  }
}
