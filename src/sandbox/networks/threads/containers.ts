import { count, nextId } from '../../core/counters.ts';
import type { Post } from '../../core/posts.ts';
import { isProcessing, pollProcessing, startProcessing } from '../../core/processing.ts';
import { listOf, textOf } from '../../core/request.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { flagOf } from '../meta/graph/call.ts';
import { requireScope, viewer, type Call, type Fields } from './call.ts';
import { findEntry, type Entry } from './entries.ts';
import { invalid, notAvailable } from './errors.ts';
import { fetchMedia, type Fetched } from './media.ts';
import { readWords } from './text.ts';

type Container = Pick<Post, 'id' | 'account' | 'text' | 'link' | 'options' | 'replyTo'> &
  Fetched & { isCarouselItem: boolean; createdAt: number; published?: boolean };

const TYPES = ['TEXT', 'IMAGE', 'VIDEO', 'CAROUSEL'];

const FIELDS: Fields<Container> = {
  id: ({ id }) => id,
  status: (container, { world }) => statusOf(world, container),
  error_message: (container, { world }) =>
    statusOf(world, container) === 'ERROR' ? container.error : undefined,
};

export const containers = (world: World) => world.journal.table<Container>('threads.containers');

export async function createContainer(call: Call) {
  const { world, params, account } = call;
  const type = textOf(params, 'media_type') ?? '';
  const isFile = type === 'IMAGE' || type === 'VIDEO';
  const isCarouselItem = flagOf(params, 'is_carousel_item') ?? false;
  const replyTo = textOf(params, 'reply_to_id');
  if (isFile) count(world, 'threads.upload');
  requireScope(call, 'threads_content_publish');
  if (!TYPES.includes(type)) throw invalid(`Param media_type must be one of {${TYPES.join(', ')}}.`);
  if (!isFile && (isCarouselItem || 'alt_text' in params)) {
    throw invalid('is_carousel_item and alt_text are only for an image or a video.');
  }
  if (flagOf(params, 'auto_publish_text')) throw invalid('The sandbox does not simulate auto_publish_text.');
  const words = readWords(params, type);
  if (replyTo !== undefined) answerable(call, replyTo);

  const id = nextId(world);
  const files = isFile
    ? await fetchMedia(call, id, type)
    : { media: type === 'CAROUSEL' ? carouselItems(call).flatMap(({ media }) => media) : [] };
  containers(world).put(id, {
    id,
    account,
    ...words,
    ...files,
    replyTo,
    isCarouselItem,
    createdAt: world.now(),
  });
  if (type !== 'TEXT') startProcessing(world, 'threads', id, isFile ? 1 : 2);
  return { id };
}

export function readContainer(call: Call, container: Container) {
  const view = viewer(call, FIELDS, 'id,status');
  pollProcessing(call.world, container.id);
  return view(container);
}

export function statusOf(world: World, { id, published, createdAt, error }: Container) {
  if (published) return 'PUBLISHED';
  if (world.now() - createdAt >= DAY) return 'EXPIRED';
  if (isProcessing(world, id)) return 'IN_PROGRESS';
  return error ? 'ERROR' : 'FINISHED';
}

/** An account can reply under its own posts, and to a mention. */
export function answerable(call: Call, id: string): Entry {
  requireScope(call, 'threads_manage_replies');
  const entry = findEntry(call.world, call.account, id);
  if (!entry) throw notAvailable();
  return entry;
}

function carouselItems({ world, params, account }: Call): Container[] {
  const ids = listOf(params, 'children');
  if (ids.length < 2 || ids.length > 20) throw invalid('A carousel needs from 2 to 20 children.');
  return ids.map((id) => {
    const child = containers(world).get(id);
    if (child?.account.id !== account.id || !child.isCarouselItem)
      throw invalid(`${id} is not a carousel item.`);
    if (statusOf(world, child) !== 'FINISHED')
      throw invalid(`The carousel item ${id} is not ready.`, 4279004);
    return child;
  });
}
