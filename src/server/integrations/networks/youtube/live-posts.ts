import { z } from 'zod';
import type { LivePosts } from '../live-posts.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import { callYouTube, listItems, type GoogleApp } from './api.ts';

// All that can be written in a snippet, since an update wipes whatever it leaves out.
const video = z.object({
  snippet: z.object({
    title: z.string(),
    description: z.string().optional(),
    categoryId: z.string(),
    tags: z.array(z.string()).optional(),
    defaultLanguage: z.string().optional(),
    defaultAudioLanguage: z.string().optional(),
  }),
});

export function youtubeLivePosts(app: GoogleApp): LivePosts {
  return {
    async remove({ credentials }, { remoteId: id }, now) {
      try {
        await callYouTube(
          app,
          { credentials, resource: 'videos', query: { id }, method: 'DELETE', now },
          z.unknown(),
        );
      } catch (error) {
        if (!hasRemedy(error, 'rejected') || error.code !== 'videoNotFound') throw error;
      }
    },

    async edit({ credentials }, { remoteId: id }, { text, title }, now) {
      const request = { credentials, resource: 'videos', now };
      const [found] = await listItems(app, { ...request, query: { part: 'snippet', id } }, video);
      if (!found) throw new NetworkError('rejected', 'This video is no longer on YouTube.');
      const { snippet } = found;
      const changed = { ...snippet, title: title ?? snippet.title, description: text ?? snippet.description };
      const body = { id, snippet: changed };
      await callYouTube(app, { ...request, query: { part: 'snippet' }, method: 'PUT', body }, z.unknown());
    },
  };
}
