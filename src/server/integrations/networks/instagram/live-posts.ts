import type { Account } from '../account.ts';
import type { LivePost, LivePosts } from '../live-posts.ts';
import { isNotFound } from '../meta/errors.ts';
import { graphApi, graphTime, withId, type MetaApp } from '../meta/graph.ts';
import { NetworkError } from '../outcome.ts';
import { searchStart } from '../same-post.ts';
import { withEitherToken } from './containers.ts';

export const DELETE_SCOPE = 'instagram_manage_contents';

const listed = withId.extend({ timestamp: graphTime });

export function instagramLivePosts(app: MetaApp): LivePosts {
  const lacking = () =>
    new NetworkError(
      'rejected',
      'Reconnect this Instagram account and allow everything, so that Chapisha may delete posts.',
    );
  const graph = graphApi(app, 'Instagram', {}, [DELETE_SCOPE], lacking);

  async function isListed(account: Account, { remoteId, publishedAt }: LivePost): Promise<boolean> {
    const isOlder = ({ timestamp }: { timestamp: Date }) => timestamp < searchStart(publishedAt);
    const recent = await withEitherToken(account, (token) =>
      graph.list(token, `${account.id}/media`, 'id,timestamp', listed, isOlder),
    );
    return recent.some(({ id }) => id === remoteId);
  }

  return {
    async remove(account, post) {
      try {
        await withEitherToken(account, (token) => graph.remove(token, post.remoteId));
      } catch (error) {
        // Meta has at times called posts missing that were still in the account's list.
        if (!isNotFound(error) || (await isListed(account, post))) throw error;
      }
    },
  };
}
