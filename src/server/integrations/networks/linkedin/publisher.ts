import { setTimeout as delay } from 'node:timers/promises';
import { toLittleText } from '../../../../domain/networks/linkedin/little-text.ts';
import { SECOND } from '../../../../domain/time/durations.ts';
import { NetworkError } from '../outcome.ts';
import type { Publisher, Published, Sending } from '../publisher.ts';
import { sameLink, sameText, searchStart } from '../same-post.ts';
import { uploadedIds } from '../uploads.ts';
import { callLinkedIn, isPage, postUrl, type Caller, type LinkedIn } from './api.ts';
import { addComment } from './comments.ts';
import { contentOf, linkOf, prepareContent, type ReadCard } from './content.ts';
import { isForbidden, isNotFound, NOT_UPLOADED, PROCESSING_FAILED } from './errors.ts';
import { listPosts, type Post } from './posts.ts';
import { withDailyLimit } from './throttle.ts';

const MOST_LISTED = 100;
const COMMENT_WAITS = [2 * SECOND, 4 * SECOND, 8 * SECOND];

export function linkedinPublisher(linkedin: LinkedIn, readCard: ReadCard): Publisher {
  const callerOf = ({ account, now }: Sending): Caller => ({ linkedin, account, now: now() });
  const published = (id: string): Published => ({ remoteId: id, url: postUrl(linkedin, id) });

  async function createPost(sending: Sending): Promise<Published> {
    const body = {
      author: sending.account.id,
      commentary: toLittleText(sending.text),
      visibility: 'PUBLIC',
      distribution: { feedDistribution: 'MAIN_FEED' },
      lifecycleState: 'PUBLISHED',
      content: contentOf(sending),
    };
    try {
      const id = (await callLinkedIn(callerOf(sending), '/rest/posts', { body })).headers.get('x-restli-id');
      if (!id) throw new NetworkError('unknown', 'LinkedIn did not say which post it made.');
      return published(decodeURIComponent(id));
    } catch (error) {
      const code = error instanceof NetworkError && error.code;
      if (code === PROCESSING_FAILED || code === NOT_UPLOADED) await sending.saveProgress({});
      throw error;
    }
  }

  return {
    prepare: (sending) => withDailyLimit(sending, () => prepareContent(callerOf(sending), sending, readCard)),

    publish: (sending) => withDailyLimit(sending, () => createPost(sending)),

    async find(sending, calledAt) {
      if (!isPage(sending.account)) return { kind: 'cannot-look' };
      const alike = (await listPosts(callerOf(sending), MOST_LISTED)).filter(
        (post) => post.createdAt >= searchStart(calledAt).getTime() && isLike(post, sending),
      );
      return { kind: 'candidates', posts: alike.toReversed().map(({ id }) => published(id)), certain: false };
    },

    async comment(account, remoteId, text, now) {
      for (let tries = 0; ; tries += 1) {
        try {
          await addComment({ linkedin, account, now }, { postId: remoteId, text });
          return;
        } catch (error) {
          if (isForbidden(error))
            throw new NetworkError(
              'rejected',
              'LinkedIn does not let this connection comment. Add it there.',
            );
          // A new post is not found for some seconds, and that answer proves that no comment was made.
          const wait = COMMENT_WAITS[tries];
          if (!isNotFound(error) || wait === undefined) throw error;
          await delay(wait);
        }
      }
    },
  };
}

function isLike(post: Post, sending: Sending): boolean {
  // No other post has our uploads.
  if (sending.files.length > 0) return uploadedIds(sending).some((id) => post.mediaIds.includes(id));
  const link = linkOf(sending);
  if (post.mediaIds.length > 0 || !sameLink(post.link ?? '', link ?? '')) return false;
  return sameText(post.text, sending.text) || (!!link && `${post.text}${sending.text}`.trim() === '');
}
