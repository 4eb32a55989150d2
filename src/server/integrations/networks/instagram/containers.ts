import { z } from 'zod';
import { SECOND } from '../../../../domain/time.ts';
import type { Account, Sending } from '../client.ts';
import { withId, type Graph } from '../meta/graph.ts';
import { NetworkError } from '../outcome.ts';
import { uploadImages } from '../upload-images.ts';
import { INSTAGRAM_ERRORS } from './errors.ts';

const MAX_ALT_TEXT = 1000;

const containerStatus = z.object({ status_code: z.string(), status: z.string().default('') });

export function storedContainer(sending: Sending): string | undefined {
  return z.object({ container: z.string().optional() }).parse(sending.progress()).container;
}

/** Makes the post's container, which is not public, and returns once it can be published. */
export async function prepareContainer(graph: Graph, sending: Sending): Promise<void> {
  const { account, text: caption, images } = sending;
  const isCarousel = images.length > 1;
  const create = async (fields: Record<string, string>) =>
    (await graph.post(account.credentials.accessToken, `${account.id}/media`, fields, withId)).id;

  const items = await uploadImages(sending, async (image) =>
    create({
      image_url: await image.publicUrl(),
      ...(image.altText && { alt_text: image.altText.slice(0, MAX_ALT_TEXT) }),
      ...(isCarousel ? { is_carousel_item: 'true' } : { caption }),
    }),
  );

  let container = storedContainer(sending);
  if (!container) {
    if (isCarousel) for (const item of items) await requireReady(graph, sending, item);
    container = isCarousel
      ? await create({ media_type: 'CAROUSEL', children: items.join(','), caption })
      : items.join();
    await sending.saveProgress({ ...sending.progress(), container });
  }
  await requireReady(graph, sending, container);
}

export function readContainer(graph: Graph, account: Account, container: string) {
  return withEitherToken(account, (token) =>
    graph.get(token, container, { fields: 'status_code,status' }, containerStatus),
  );
}

/** Meta has at times refused reads with the Page's token, and the person's runs out after 60 days. */
export async function withEitherToken<Result>(
  { credentials }: Account,
  read: (token: string) => Promise<Result>,
) {
  try {
    return await read(credentials.accessToken);
  } catch (error) {
    const userToken = credentials.extra?.userToken;
    const refused = error instanceof NetworkError && ['rejected', 'reconnect'].includes(error.remedy);
    if (!refused || !userToken) throw error;
    return read(userToken).catch(() => Promise.reject(error));
  }
}

async function requireReady(graph: Graph, sending: Sending, container: string): Promise<void> {
  const { status_code: code, status } = await readContainer(graph, sending.account, container);
  if (code === 'FINISHED' || code === 'PUBLISHED') return;
  if (code === 'IN_PROGRESS')
    throw new NetworkError('pending', 'Instagram is processing the post.', 2 * SECOND);

  await sending.saveProgress({});
  if (code === 'EXPIRED') throw new NetworkError('retry', 'Instagram let the upload expire.');
  const known = INSTAGRAM_ERRORS[Number(/2207\d{3}/.exec(status)?.[0])];
  throw known
    ? new NetworkError(...known)
    : new NetworkError('rejected', `Instagram could not process it: ${status}`);
}
