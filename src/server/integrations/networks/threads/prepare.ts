import { z } from 'zod';
import { firstCharacters } from '../../../../domain/text/words.ts';
import { SECOND } from '../../../../domain/time/durations.ts';
import { isNotFound } from '../meta/errors.ts';
import { NetworkError } from '../outcome.ts';
import { pollWait } from '../poll-wait.ts';
import type { OutgoingFile, Sending } from '../publisher.ts';
import { lastKnownPart, nextText } from '../thread-parts.ts';
import { addProgress, uploadEach } from '../uploads.ts';
import type { Fields, ThreadsApi } from './api.ts';
import { createContainer, isSpoilt, readContainer } from './containers.ts';
import { containerError, isNotThere } from './errors.ts';

const MAX_ALT_TEXT = 1000;
const FIRST_WAIT = 2 * SECOND;
const NO_PARENT =
  'Threads never said which post begins this thread, so the rest cannot follow it. Add them on Threads.';

const stored = z.object({
  /** The part of the thread that the rest is about, counted from 0. */
  part: z.number().default(0),
  container: z.string().optional(),
  waitingSince: z.number().optional(),
  /** The time of the first call for this container that seemed to have had no effect. */
  lostAt: z.number().optional(),
  /** That call took effect after all. */
  isLive: z.boolean().optional(),
});

export const progressOf = (sending: Sending) => stored.parse(sending.progress());

/** The part of the thread that is next to go. */
export const nextPart = (sending: Sending) => ({ text: nextText(sending), parentId: lastKnownPart(sending) });

/** Makes the next part's container, and returns once it can be published. */
export async function preparePart(api: ThreadsApi, sending: Sending): Promise<void> {
  const part = sending.published.length;
  if (progressOf(sending).part !== part) await sending.saveProgress({ part });

  // A stored container is kept however old it is, since only its own state shows that it was never published.
  let { container } = progressOf(sending);
  if (!container) {
    container = await createContainer(
      api,
      part === 0 ? await postFields(api, sending) : replyFields(sending),
    );
    await addProgress(sending, { container });
  }
  if ((await requireReady(api, sending, container)) === 'PUBLISHED')
    await addProgress(sending, { isLive: true });
}

/** Turns "does not exist" into a wait, since Threads says it of a container or a parent that is very new. */
export async function waitIfTooNew(sending: Sending, error: unknown): Promise<never> {
  throw isNotThere(error) ? await stillWorking(sending) : error;
}

function replyFields(sending: Sending): Fields {
  const { text, parentId } = nextPart(sending);
  if (!parentId) throw new NetworkError('rejected', NO_PARENT);
  return { media_type: 'TEXT', text, reply_to_id: parentId };
}

async function postFields(api: ThreadsApi, sending: Sending): Promise<Fields> {
  const { text, files, options } = sending;
  const shared = {
    ...(text && { text }),
    ...(options.whoMayReply && { reply_control: options.whoMayReply }),
  };
  const [first] = files;
  if (!first) {
    // Threads takes no text post without words, so a lone link is its own.
    const { link } = options;
    return {
      ...shared,
      media_type: 'TEXT',
      ...(link && { link_attachment: link, text: text.trim() ? text : link }),
    };
  }
  if (files.length === 1) return { ...shared, ...(await fileFields(first)) };

  const items = await uploadEach(sending, files, async (file) =>
    createContainer(api, { ...(await fileFields(file)), is_carousel_item: 'true' }),
  );
  for (const item of items) await requireReady(api, sending, item);
  return { ...shared, media_type: 'CAROUSEL', children: items.join(',') };
}

async function fileFields(file: OutgoingFile): Promise<Fields> {
  const { altText, publicUrl } = 'image' in file ? file.image : await file.video();
  const url = await publicUrl();
  return {
    ...('image' in file ? { media_type: 'IMAGE', image_url: url } : { media_type: 'VIDEO', video_url: url }),
    ...(altText && { alt_text: firstCharacters(altText, MAX_ALT_TEXT) }),
  };
}

async function requireReady(api: ThreadsApi, sending: Sending, id: string): Promise<string> {
  const { status, error_message: said } = await readContainer(api, id).catch((error: unknown) => {
    if (!isNotFound(error)) throw error;
    return { status: 'EXPIRED', error_message: undefined };
  });
  if (status === 'FINISHED' || status === 'PUBLISHED') return status;
  if (!isSpoilt(status)) throw await stillWorking(sending);

  await sending.saveProgress({ part: sending.published.length });
  throw status === 'ERROR'
    ? containerError(said)
    : new NetworkError('retry', 'Threads let the upload expire.');
}

async function stillWorking(sending: Sending): Promise<NetworkError> {
  const { waitingSince } = progressOf(sending);
  if (waitingSince === undefined) await addProgress(sending, { waitingSince: sending.now().getTime() });
  const wait = waitingSince === undefined ? FIRST_WAIT : pollWait(new Date(waitingSince), sending.now());
  return new NetworkError('pending', 'Threads is processing the post.', wait);
}
