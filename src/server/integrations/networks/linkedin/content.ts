import { z } from 'zod';
import { firstCharacters } from '../../../../domain/text/words.ts';
import type { LinkCard } from '../link-card.ts';
import { unlessRefused } from '../outcome.ts';
import type { Sending } from '../publisher.ts';
import { addProgress, forgetStaleUploads, uploadedIds, uploadEach } from '../uploads.ts';
import type { Caller } from './api.ts';
import { requireProcessed } from './processing.ts';
import { uploadImage, uploadVideo } from './uploads.ts';

// LinkedIn allows 4,086, and a character can be two of its units.
const MAX_ALT_TEXT = 2000;

const stored = z.object({ card: z.object({ title: z.string(), description: z.string() }).optional() });

export type ReadCard = (link: string) => Promise<LinkCard>;

/** Uploads what the post shows besides its text, and returns once LinkedIn can attach it. */
export async function prepareContent(caller: Caller, sending: Sending, readCard: ReadCard): Promise<void> {
  const link = linkOf(sending);
  if (link) return prepareCard(caller, sending, () => readCard(link));
  if (sending.video) await uploadVideo(caller, sending, await sending.video());
  else await uploadEach(sending, sending.images, async (image) => uploadImage(caller, await image.read()));
  return requireProcessed(caller, sending);
}

/** LinkedIn fetches no page itself, so a card's words and picture are ours to bring. */
async function prepareCard(caller: Caller, sending: Sending, readCard: () => Promise<LinkCard>) {
  await forgetStaleUploads(sending);
  let { card } = stored.parse(sending.progress());
  if (!card) {
    const { thumbnail, ...words } = await readCard();
    const id = thumbnail && (await uploadImage(caller, thumbnail).catch(unlessRefused));
    card = words;
    await addProgress(sending, { card, uploads: id ? [id] : [] });
  }
  await requireProcessed(caller, sending).catch(async (error: unknown) => {
    // A picture that LinkedIn cannot use is no reason to lose the post.
    unlessRefused(error);
    await addProgress(sending, { card, uploads: [] });
  });
}

export const linkOf = ({ files, options }: Sending) => (files.length === 0 ? options.link : undefined);

/** The post's `content`, from what `prepareContent` stored. */
export function contentOf(sending: Sending): object | undefined {
  const ids = uploadedIds(sending);
  const title = sending.options.title?.trim() || undefined;
  const source = linkOf(sending);
  if (source) {
    const { card } = stored.parse(sending.progress());
    const description = card?.description || undefined;
    return { article: { source, title: title ?? card?.title, description, thumbnail: ids[0] } };
  }
  if (sending.video) return { media: { id: ids[0], title } };
  const images = sending.images.map(({ altText }, index) => ({
    id: ids[index],
    altText: firstCharacters(altText, MAX_ALT_TEXT) || undefined,
  }));
  if (images.length > 1) return { multiImage: { images } };
  return images[0] && { media: images[0] };
}
