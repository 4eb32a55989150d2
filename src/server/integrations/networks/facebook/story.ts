import { z } from 'zod';
import type { Account } from '../account.ts';
import { browsable } from '../meta/auth.ts';
import type { Graph, MetaApp } from '../meta/graph.ts';
import type { Published } from '../publisher.ts';
import { NOTHING_YET } from '../same-post.ts';
import { uploadedIds } from '../uploads.ts';
import type { FacebookFormat } from './format.ts';
import { uploadPhotos } from './photos.ts';
import { finishClip, uploadClip } from './reel.ts';
import { isLive, readStatus, whyNotLive } from './video-status.ts';

const posted = z.object({ post_id: z.string() });
const listed = posted.extend({ media_id: z.string().optional(), url: z.string().optional() });

export function story(app: MetaApp, graph: Graph): FacebookFormat {
  return {
    prepare: (sending) =>
      sending.video ? uploadClip(app, graph, sending, 'video_stories') : uploadPhotos(graph, sending),

    async publish(sending) {
      if (sending.video) return finishClip(graph, sending, 'video_stories');
      const { id, credentials } = sending.account;
      const fields = { photo_id: uploadedIds(sending).join() };
      return {
        remoteId: (await graph.post(credentials.accessToken, `${id}/photo_stories`, fields, posted)).post_id,
      };
    },

    async find(sending, calledAt) {
      const mediaId = uploadedIds(sending).join();
      const status = sending.video && (await readStatus(graph, sending.account, mediaId));
      const ours = await findStory(app, graph, sending.account, (one) => one.media_id === mediaId);
      if (ours) return { kind: 'found', post: ours };
      if (!status) return NOTHING_YET;
      return isLive(status)
        ? { kind: 'candidates', posts: [], certain: true }
        : whyNotLive(sending, status, calledAt);
    },
  };
}

export async function findStory(
  app: MetaApp,
  graph: Graph,
  { id, credentials }: Account,
  isWanted: (story: z.infer<typeof listed>) => boolean,
): Promise<Published | undefined> {
  const stories = await graph.list(credentials.accessToken, `${id}/stories`, 'post_id,media_id,url', listed);
  const found = stories.find(isWanted);
  return found && { remoteId: found.post_id, url: browsable(app, 'www', found.url) };
}
