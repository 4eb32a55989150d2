import { z } from 'zod';
import { NetworkError } from '../outcome.ts';
import { FIRST_POLL } from '../poll-wait.ts';
import type { Publisher, OutgoingVideo, Sending } from '../publisher.ts';
import { callYouTube, type GoogleApp } from './api.ts';
import { findVideo } from './find-video.ts';
import { finishUpload, prepareUpload } from './upload.ts';

export function youtubePublisher(app: GoogleApp): Publisher {
  return {
    async prepare(sending) {
      await prepareUpload(app, sending, await videoOf(sending));
    },

    async publish(sending) {
      await finishUpload(app, sending, await videoOf(sending));
      return { waitMs: FIRST_POLL };
    },

    find: (sending, calledAt) => findVideo(app, sending, calledAt),

    async comment({ credentials }, videoId, textOriginal, now) {
      const body = { snippet: { videoId, topLevelComment: { snippet: { textOriginal } } } };
      const request = { credentials, resource: 'commentThreads', query: { part: 'snippet' }, body, now };
      await callYouTube(app, request, z.unknown());
    },
  };
}

function videoOf({ video }: Sending): Promise<OutgoingVideo> {
  if (!video) throw new NetworkError('rejected', 'YouTube needs a video.');
  return video();
}
