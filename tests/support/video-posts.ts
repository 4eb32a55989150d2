import { expect } from 'vitest';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { uniqueText } from './app.ts';
import { hashOf, videoOf } from './pictures.ts';

export const OPTIONS = {
  TikTok: { privacy: 'PUBLIC_TO_EVERYONE' },
  YouTube: { title: 'Harvest day', privacy: 'public', madeForKids: false },
};
export const TIKTOK_INIT = 'POST /v2/post/publish/video/init/';
export const YOUTUBE_INIT = 'POST /upload/youtube/v3/videos';

export const dropped = () => Promise.reject(new TypeError('fetch failed'));

/** Publishing to TikTok and YouTube, as the user that `whose` gives. */
export function videoPosts(app, whose: () => any) {
  async function publish(
    platform: string,
    { bytes = 20_000, options = {}, wait = 10 * MINUTE, file }: any = {},
  ) {
    const user = whose();
    const original = file ?? (await videoOf(bytes));
    const media = await user.upload(file ? 'photo.jpg' : 'clip.mp4', original);
    const text = uniqueText();
    const { id } = await user.save({
      platform,
      text,
      media: media.id,
      options: { ...OPTIONS[platform], ...options },
    });
    await app.runFor(wait);
    const [delivery] = (await user.post(id)).deliveries;
    return { id, text, original, delivery, copies: await app.sandbox.copiesOf(text) };
  }

  async function expectOneTrueCopy({ original, delivery, copies }) {
    expect(delivery.state).toBe('published');
    expect(copies).toHaveLength(1);
    const held = await fetch(new URL(copies[0].media[0].url, app.origin));
    expect(hashOf(Buffer.from(await held.arrayBuffer()))).toBe(hashOf(original));
  }

  return { publish, expectOneTrueCopy };
}
