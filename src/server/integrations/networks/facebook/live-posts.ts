import { z } from 'zod';
import type { Account } from '../account.ts';
import type { LivePosts } from '../live-posts.ts';
import { isNotFound } from '../meta/errors.ts';
import { succeeded, withId, type Graph } from '../meta/graph.ts';
import { NetworkError } from '../outcome.ts';

const GONE = 'This post is no longer on Facebook.';

const attachment = z.object({ media_type: z.string().optional(), target: withId.partial().optional() });
const attached = z.object({ attachments: z.object({ data: z.array(attachment) }).optional() });

export function facebookLivePosts(graph: Graph): LivePosts {
  /** A video's words and its life belong to the video, and not to the post that shows it. Undefined if it is gone. */
  async function objectOf({ credentials }: Account, remoteId: string) {
    const isVideo = !remoteId.includes('_');
    const fields = isVideo ? 'id' : 'attachments{media_type,target{id}}';
    const post = await graph
      .get(credentials.accessToken, remoteId, { fields }, attached)
      .catch((error: unknown) => {
        if (!isNotFound(error)) throw error;
      });
    if (!post) return undefined;
    const videoId = post.attachments?.data.find((one) => one.media_type === 'video')?.target?.id;
    return { id: videoId ?? remoteId, textField: isVideo || videoId ? 'description' : 'message' };
  }

  return {
    async remove(account, { remoteId }) {
      const object = await objectOf(account, remoteId);
      if (object) await graph.remove(account.credentials.accessToken, object.id);
    },

    async edit(account, { remoteId }, { text = '' }) {
      const object = await objectOf(account, remoteId);
      if (!object) throw new NetworkError('rejected', GONE);
      await graph.post(account.credentials.accessToken, object.id, { [object.textField]: text }, succeeded);
    },
  };
}
