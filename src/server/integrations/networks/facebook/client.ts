import { z } from 'zod';
import { jpegBlob } from '../call-network.ts';
import type { Account, NetworkClient, OutgoingImage } from '../client.ts';
import type { ErrorTable } from '../meta/errors.ts';
import { graphApi, graphTime, withId, type MetaApp } from '../meta/graph.ts';
import { browsable, metaLogin } from '../meta/login.ts';
import { sameText, searchStart } from '../same-post.ts';
import { uploadedIds, uploadImages } from '../upload-images.ts';
import { facebookMetrics } from './metrics.ts';

const ERRORS: ErrorTable = {
  506: ['rejected', 'Facebook refuses the same text twice in a row. Change the wording.'],
  1609005: ['rejected', 'Facebook could not read the link in this post. Check it.'],
  // These photos are in a post already, which suggests that ours went out.
  1366051: ['unknown', 'Facebook says that these photos were already posted.'],
};

const link = z.object({ permalink_url: z.string().optional() });
const pagePost = link.extend({ id: z.string(), message: z.string().default(''), created_time: graphTime });

export function facebookClient(app: MetaApp): NetworkClient {
  const graph = graphApi(app, 'Facebook', ERRORS);

  // Unpublished first, even for one photo, so that the last call is the only irreversible one.
  async function uploadPhoto({ id, credentials }: Account, image: OutgoingImage): Promise<string> {
    const form = new FormData();
    form.set('published', 'false');
    if (image.altText) form.set('alt_text_custom', image.altText);
    form.set('source', jpegBlob(await image.read()), 'photo.jpg');
    return (await graph.post(credentials.accessToken, `${id}/photos`, form, withId)).id;
  }

  return {
    ...metaLogin(app, graph, {
      scopes: ['pages_manage_posts', 'pages_manage_engagement', 'pages_read_user_content', 'read_insights'],
      accountOf: ({ id, name, username }) => ({ id, name, handle: username ?? null }),
    }),
    sandbox: app.sandbox,
    metrics: facebookMetrics(app),
    accountUrl: ({ id }) => `${app.site('www')}/${id}`,

    async prepare(sending) {
      await uploadImages(sending, (image) => uploadPhoto(sending.account, image));
    },

    async publish(sending) {
      const { account, text } = sending;
      const photos = uploadedIds(sending).map((id) => ({ media_fbid: id }));
      const fields = {
        ...(text && { message: text }),
        ...(photos.length > 0 && { attached_media: JSON.stringify(photos) }),
      };
      const { id } = await graph.post(account.credentials.accessToken, `${account.id}/feed`, fields, withId);
      return { remoteId: id };
    },

    async find({ account, text }, calledAt) {
      const recent = await graph.list(
        account.credentials.accessToken,
        `${account.id}/published_posts`,
        'id,message,created_time,permalink_url',
        pagePost,
        (post) => post.created_time < searchStart(calledAt),
      );
      const posts = recent
        .filter((post) => sameText(post.message, text))
        .map((post) => ({ remoteId: post.id, url: browsable(app, 'www', post.permalink_url) }));
      return { kind: 'candidates', posts: posts.toReversed(), certain: false };
    },

    async link({ credentials }, remoteId) {
      const post = await graph.get(credentials.accessToken, remoteId, { fields: 'permalink_url' }, link);
      return browsable(app, 'www', post.permalink_url);
    },
  };
}
