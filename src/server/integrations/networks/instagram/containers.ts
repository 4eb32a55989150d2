import { z } from 'zod';
import { SECOND } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { withId, type Graph, type MetaApp } from '../meta/graph.ts';
import { sendVideoBytes } from '../meta/rupload.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { OutgoingFile, Sending } from '../publisher.ts';
import { addProgress, uploadEach } from '../uploads.ts';
import { INSTAGRAM_ERRORS } from './errors.ts';
import { blameExtras, peopleOn, placeAndCollaborators, reelCover } from './extras.ts';

const MAX_ALT_TEXT = 1000;

const containerStatus = z.object({ status_code: z.string(), status: z.string().default('') });
const uploadStatus = z.object({
  video_status: z
    .object({ uploading_phase: z.object({ bytes_transferred: z.coerce.number().optional() }).optional() })
    .optional(),
});

export function storedContainer(sending: Sending): string | undefined {
  return z.object({ container: z.string().optional() }).parse(sending.progress()).container;
}

/** Makes the post's container, which is not public, and returns once it can be published. */
export async function prepareContainer(app: MetaApp, graph: Graph, sending: Sending): Promise<void> {
  const { account, files } = sending;
  const isCarousel = files.length > 1;
  const create = (fields: Record<string, string>) =>
    graph.post(account.credentials.accessToken, `${account.id}/media`, fields, withId).then(
      ({ id }) => id,
      (error: unknown) => Promise.reject(blameExtras(error, fields, sending.options)),
    );

  const items = await uploadEach(sending, files, async (file) =>
    create(await fileFields(sending, file, isCarousel)),
  );
  for (const [index, id] of items.entries()) {
    const file = files[index];
    if (!file || 'image' in file) continue;
    await sendVideoBytes(app, sending, {
      name: 'Instagram',
      service: 'ig-api-upload',
      id,
      video: file.video,
      bytesHeld: () => bytesHeld(graph, account, id),
    });
  }

  let container = storedContainer(sending);
  if (!container) {
    if (isCarousel) for (const item of items) await requireReady(graph, sending, item);
    container = isCarousel
      ? await create({ media_type: 'CAROUSEL', children: items.join(','), ...postFields(sending) })
      : items.join();
    await addProgress(sending, { container });
  }
  await requireReady(graph, sending, container);
}

async function fileFields(
  sending: Sending,
  file: OutgoingFile,
  isCarousel: boolean,
): Promise<Record<string, string>> {
  const source: Record<string, string> = {
    ...('image' in file ? { image_url: await file.image.publicUrl() } : { upload_type: 'resumable' }),
    ...peopleOn(sending, file),
  };
  if (sending.options.format === 'story') return { ...source, media_type: 'STORIES' };
  return {
    ...source,
    ...('video' in file && { media_type: isCarousel ? 'VIDEO' : 'REELS' }),
    ...('image' in file && file.image.altText && { alt_text: file.image.altText.slice(0, MAX_ALT_TEXT) }),
    ...(isCarousel ? { is_carousel_item: 'true' } : postFields(sending)),
    ...('video' in file && !isCarousel && (await reelCover(sending))),
  };
}

function postFields({ text, options }: Sending): Record<string, string> {
  return {
    caption: text,
    ...(options.aiMedia && { is_ai_generated: 'true' }),
    ...placeAndCollaborators(options),
  };
}

async function bytesHeld(graph: Graph, account: Account, container: string): Promise<number> {
  const { video_status: status } = await withEitherToken(account, (token) =>
    graph.get(token, container, { fields: 'video_status' }, uploadStatus),
  );
  return status?.uploading_phase?.bytes_transferred ?? 0;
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
    if (!hasRemedy(error, 'rejected', 'reconnect') || !userToken) throw error;
    return read(userToken).catch(() => Promise.reject(error));
  }
}

async function requireReady(graph: Graph, sending: Sending, container: string): Promise<void> {
  const { status_code: code, status } = await readContainer(graph, sending.account, container);
  if (code === 'FINISHED' || code === 'PUBLISHED') return;
  if (code === 'IN_PROGRESS')
    throw new NetworkError('pending', 'Instagram is processing the post.', (sending.video ? 15 : 2) * SECOND);

  await sending.saveProgress({});
  if (code === 'EXPIRED') throw new NetworkError('retry', 'Instagram let the upload expire.');
  const known = INSTAGRAM_ERRORS[Number(/2207\d{3}/.exec(status)?.[0])];
  throw known
    ? new NetworkError(...known)
    : new NetworkError('rejected', `Instagram could not process it: ${status}`);
}
