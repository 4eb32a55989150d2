import { z } from 'zod';
import type { Sending } from '../publisher.ts';
import { callTikTok, type TikTokApp } from './api.ts';
import { commonInfo, confirmChoices, startPost } from './creator.ts';
import { freshProgress, progressOf } from './progress.ts';

const started = z.object({ publish_id: z.string() });

export async function preparePhotos(app: TikTokApp, sending: Sending<'tiktok'>): Promise<void> {
  const { commentsDisabled } = await confirmChoices(app, sending, null);
  // The photos are fitted now, so that nothing on our side can fail once publishing has begun.
  await photoUrls(sending);
  const ticket = await sending.tickets?.issue();
  await sending.saveProgress({ ...freshProgress(sending), commentsDisabled, ticket });
}

/** TikTok fetches photos itself, so the call that starts the post is the irreversible one. */
export async function postPhotos(app: TikTokApp, sending: Sending<'tiktok'>): Promise<void> {
  const { account, text, options } = sending;
  const progress = progressOf(sending);
  const urls = await photoUrls(sending, progress.ticket);
  const source = { source: 'PULL_FROM_URL', photo_images: urls, photo_cover_index: 0 };
  const { publish_id: publishId, forcedPrivate } = await startPost(sending, (privacy) => {
    const body = {
      media_type: 'PHOTO',
      post_mode: 'DIRECT_POST',
      is_aigc: options.aiMedia ?? false,
      post_info: {
        ...commonInfo(sending, progress.commentsDisabled ?? false),
        privacy_level: privacy,
        description: text,
        ...(options.title && { title: options.title }),
      },
      source_info: source,
    };
    const path = '/v2/post/publish/content/init/';
    return callTikTok(app, { credentials: account.credentials, path, body }, started);
  });
  await sending.saveProgress({ ...progress, publishId, forcedPrivate });
}

async function photoUrls({ images }: Sending<'tiktok'>, ticket?: string): Promise<string[]> {
  const urls: string[] = [];
  for (const image of images) urls.push(await image.publicUrl(ticket));
  return urls;
}
