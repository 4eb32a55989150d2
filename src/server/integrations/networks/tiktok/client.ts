import type { NetworkClient } from '../client.ts';
import { FIRST_POLL } from '../poll-wait.ts';
import { profileUrl, type TikTokApp } from './api.ts';
import { readChoices } from './creator.ts';
import { findPost } from './find-post.ts';
import { tiktokLogin } from './login.ts';
import { tiktokMetrics } from './metrics.ts';
import { postPhotos, preparePhotos } from './photos.ts';
import { finishVideo, prepareVideo } from './video.ts';

export function tiktokClient(app: TikTokApp): NetworkClient {
  return {
    ...tiktokLogin(app),
    sandbox: app.sandbox,
    metrics: tiktokMetrics(app),
    accountUrl: ({ handle }) => profileUrl(app, handle),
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
