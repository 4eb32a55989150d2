import { FIRST_POLL } from '../poll-wait.ts';
import type { Publisher } from '../publisher.ts';
import type { TikTokApp } from './api.ts';
import { readChoices } from './creator.ts';
import { findPost } from './find-post.ts';
import { postPhotos, preparePhotos } from './photos.ts';
import { finishVideo, prepareVideo } from './video.ts';

export function tiktokPublisher(app: TikTokApp): Publisher {
  return {
    postingChoices: (account) => readChoices(app, account),

    async prepare(sending) {
      await (sending.video ? prepareVideo(app, sending, await sending.video()) : preparePhotos(app, sending));
    },

    async publish(sending) {
      await (sending.video ? finishVideo(sending, await sending.video()) : postPhotos(app, sending));
      return { waitMs: FIRST_POLL };
    },

    find: (sending, calledAt) => findPost(app, sending, calledAt),
  };
}
