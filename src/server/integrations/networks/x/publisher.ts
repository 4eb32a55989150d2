import type { Account } from '../account.ts';
import { NetworkError } from '../outcome.ts';
import type { Publisher, Published } from '../publisher.ts';
import { countParts } from '../thread-parts.ts';
import { createPost, profileUrl, type XApp } from './api.ts';
import { STALE_UPLOAD } from './errors.ts';
import { findOnTimeline } from './find-post.ts';
import { uploadMedia } from './media.ts';
import { nextPart } from './parts.ts';

const NO_PARENT = 'X never said which post begins this thread, so the rest cannot follow it. Add them on X.';

export function xPublisher(app: XApp): Publisher {
  const published = (account: Account, id: string): Published => ({
    remoteId: id,
    url: `${profileUrl(app, account.handle)}/status/${id}`,
  });

  return {
    countParts,

    async prepare(sending) {
      if (sending.published.length === 0) await uploadMedia(app, sending);
      else if (!nextPart(sending).parentId) throw new NetworkError('rejected', NO_PARENT);
    },

    async publish(sending) {
      const { text, mediaIds, parentId } = nextPart(sending);
      const hasMedia = mediaIds.length > 0;
      const body = {
        ...(text && { text }),
        ...(hasMedia && { media: { media_ids: mediaIds } }),
        ...(hasMedia && sending.options.aiMedia && { made_with_ai: true }),
        ...(parentId && { reply: { in_reply_to_tweet_id: parentId } }),
      };
      try {
        return published(sending.account, await createPost(app, sending.account, body, sending.now()));
      } catch (error) {
        if (error instanceof NetworkError && error.message === STALE_UPLOAD) await sending.saveProgress({});
        throw error;
      }
    },

    async find(sending, calledAt) {
      const { ids, read } = await findOnTimeline(app, sending, nextPart(sending), calledAt);
      const posts = ids.map((id) => published(sending.account, id));
      return { kind: 'candidates', posts, certain: false, read };
    },

    async comment(account, remoteId, text, now) {
      await createPost(app, account, { text, reply: { in_reply_to_tweet_id: remoteId } }, now);
    },
  };
}
