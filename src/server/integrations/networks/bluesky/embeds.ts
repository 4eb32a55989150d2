import { fileTypeFromBuffer } from 'file-type';
import { z } from 'zod';
import type { LinkCard } from '../link-card.ts';
import type { Sending } from '../publisher.ts';
import { uploadEach } from '../uploads.ts';
import { callBluesky, type Session } from './api.ts';
import { uploadVideo } from './video.ts';

const EMBED = 'app.bsky.embed';
const MOST_IN_GRID = 4;

/** Uploads what the first part carries, and gives its `embed`. A repeat resumes. */
export async function prepareEmbed(
  session: Session,
  sending: Sending,
  readCard: (link: string) => Promise<LinkCard>,
): Promise<object | undefined> {
  const { images, video, options } = sending;
  if (video) {
    const file = await video();
    const blob = await uploadVideo(session, sending, file);
    return { $type: `${EMBED}.video`, video: blob, alt: file.altText || undefined, aspectRatio: file.size };
  }
  if (images.length > 0) {
    const blobs = await uploadEach(sending, images, async ({ read }) =>
      JSON.stringify(await uploadBlob(session, await read())),
    );
    const items = images.map(({ altText, size }, at) => ({
      image: JSON.parse(blobs[at] ?? '') as unknown,
      alt: altText,
      aspectRatio: size,
    }));
    return items.length <= MOST_IN_GRID
      ? { $type: `${EMBED}.images`, images: items }
      : {
          $type: `${EMBED}.gallery`,
          items: items.map((item) => ({ $type: `${EMBED}.gallery#image`, ...item })),
        };
  }
  if (!options.link) return undefined;
  const { thumbnail, ...words } = await readCard(options.link);
  const thumb = thumbnail && (await uploadBlob(session, thumbnail));
  return { $type: `${EMBED}.external`, external: { uri: new URL(options.link).href, ...words, thumb } };
}

async function uploadBlob(session: Session, bytes: Buffer) {
  const file = { bytes, type: (await fileTypeFromBuffer(bytes))?.mime ?? 'image/jpeg' };
  return (
    await callBluesky(session, 'com.atproto.repo.uploadBlob', { file }, z.object({ blob: z.looseObject({}) }))
  ).blob;
}
