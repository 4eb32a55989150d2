import { z } from 'zod';
import type { Credentials } from '../account.ts';
import type { Metrics, PostFigures } from '../metrics.ts';
import { unlessRefused } from '../outcome.ts';
import { callTikTok, isGranted, type TikTokApp } from './api.ts';

const COUNTERS = ['like_count', 'comment_count', 'share_count', 'view_count'];

const count = z.number().optional();
const video = z.object({
  id: z.string(),
  like_count: count,
  comment_count: count,
  share_count: count,
  view_count: count,
});
type Video = z.infer<typeof video>;

export function tiktokMetrics(app: TikTokApp): Metrics {
  async function query(credentials: Credentials, ids: string[], fields: string[]): Promise<Video[]> {
    const path = `/v2/video/query/?fields=${['id', ...fields].join(',')}`;
    const request = { credentials, path, body: { filters: { video_ids: ids } } };
    return (await callTikTok(app, request, z.object({ videos: z.array(video).default([]) }))).videos;
  }

  /** One retired field makes TikTok refuse the whole call, so the others are then read singly. */
  async function queryWhatRemains(credentials: Credentials, ids: string[]): Promise<Video[]> {
    const all = await query(credentials, ids, COUNTERS).catch(unlessRefused);
    if (all) return all;
    const videos = await query(credentials, ids, []);
    for (const counter of COUNTERS) {
      const found = await query(credentials, ids, [counter]).catch(unlessRefused);
      for (const one of videos)
        Object.assign(
          one,
          found?.find(({ id }) => id === one.id),
        );
    }
    return videos;
  }

  return {
    batchSize: 20,

    async readPosts({ credentials }, ids) {
      const videos = isGranted(credentials, 'video.list')
        ? await queryWhatRemains(credentials, ids)
        : ids.map((id) => ({ id }));
      return new Map(videos.map((one) => [one.id, figuresOf(one)]));
    },

    async readFollowers({ credentials }) {
      if (!isGranted(credentials, 'user.info.stats')) return null;
      const request = { credentials, path: '/v2/user/info/?fields=follower_count' };
      const shape = z.object({ user: z.object({ follower_count: count }) });
      return (await callTikTok(app, request, shape).catch(unlessRefused))?.user.follower_count ?? null;
    },
  };
}

function figuresOf({ like_count, comment_count, share_count, view_count }: Video): PostFigures {
  return {
    likes: like_count ?? null,
    comments: comment_count ?? null,
    shares: share_count ?? null,
    views: view_count ?? null,
  };
}
