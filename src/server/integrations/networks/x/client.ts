import { z } from 'zod';
import { jpegBlob } from '../call-network.ts';
import type { Account, NetworkClient, OutgoingImage, Published, Sending } from '../client.ts';
import { NetworkError } from '../outcome.ts';
import { uploadedIds, uploadImages } from '../upload-images.ts';
import { callX, type XApp } from './api.ts';
import { STALE_UPLOAD } from './errors.ts';
import { findOnTimeline } from './find-post.ts';
import { xMetrics } from './metrics.ts';
import { xLogin } from './login.ts';

const MAX_ALT_TEXT = 1000;

const created = z.object({ data: z.object({ id: z.string() }) });

export function xClient(app: XApp): NetworkClient {
  const accountUrl = ({ handle }: Pick<Account, 'handle'>) => `${app.site('www')}/${handle ?? 'i/web'}`;
  const published = (account: Account, id: string): Published => ({
    remoteId: id,
    url: `${accountUrl(account)}/status/${id}`,
  });

  async function create({ account, now }: Sending, path: string, body: object): Promise<string> {
    const { data } = await callX(
      app,
      { token: account.credentials.accessToken, path, body, now: now() },
      created,
    );
    return data.id;
  }

  async function upload(sending: Sending, image: OutgoingImage): Promise<string> {
    const form = new FormData();
    form.set('media_category', 'tweet_image');
    form.set('media', jpegBlob(await image.read()), 'image.jpg');
    const id = await create(sending, '/2/media/upload', form);
    if (image.altText) {
      await create(sending, '/2/media/metadata', {
        id,
        metadata: { alt_text: { text: image.altText.slice(0, MAX_ALT_TEXT) } },
      });
    }
    return id;
  }

  return {
    ...xLogin(app),
    sandbox: app.sandbox,
    metrics: xMetrics(app),
    returnsWithToken: true,
    accountUrl,

    async prepare(sending) {
      await uploadImages(sending, (image) => upload(sending, image));
    },

    async publish(sending) {
      const mediaIds = uploadedIds(sending);
      const body = {
        ...(sending.text && { text: sending.text }),
        ...(mediaIds.length > 0 && { media: { media_ids: mediaIds } }),
      };
      try {
        return published(sending.account, await create(sending, '/2/tweets', body));
      } catch (error) {
        if (error instanceof NetworkError && error.message === STALE_UPLOAD) await sending.saveProgress({});
        throw error;
      }
    },

    async find(sending, calledAt) {
      const ids = await findOnTimeline(app, sending, calledAt);
      return { kind: 'candidates', posts: ids.map((id) => published(sending.account, id)), certain: false };
    },
  };
}
