import { nextId } from '../../core/counters.ts';
import type { Attachment } from '../../core/posts.ts';
import { spendQuota } from '../../core/quota.ts';
import { listOf, textOf, type Params } from '../../core/request.ts';
import { DAY, SECOND } from '../../core/time.ts';
import type { Account, World } from '../../core/world.ts';
import { decoded, flagOf, type Call } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import { checkCaption, fetchFeedImage } from './content.ts';

export type Container = {
  id: string;
  account: Account;
  caption: string;
  media: Attachment[];
  isCarouselItem: boolean;
  createdAt: number;
  /** Status reads that finish it early, so that a client on a stopped clock still gets there. */
  pollsLeft: number;
  published?: boolean;
};

const PROCESSING_TIME = 2 * SECOND;
const CONTAINERS_A_DAY = 400;

export const containers = (world: World) => world.journal.table<Container>('instagram.containers');

export async function createContainer(call: Call, account: Account) {
  const { world, params } = call;
  const type = textOf(params, 'media_type');
  if (type !== undefined && type !== 'CAROUSEL') {
    throw graphError(100, `The media type ${type} is unknown to the sandbox.`, { subcode: 2207023 });
  }
  const isCarouselItem = flagOf(params, 'is_carousel_item') ?? false;
  if (isCarouselItem && (type || 'is_ai_generated' in params || 'collaborators' in params)) {
    throw invalidParameter('A carousel item takes no media_type, is_ai_generated or collaborators');
  }
  const caption = textOf(params, 'caption') ?? '';
  checkCaption(caption);
  const media = type ? carouselMedia(call, account) : [await imageMedia(call)];
  if (!spendQuota(world, `instagram/containers/${account.id}`, CONTAINERS_A_DAY, DAY).allowed) {
    throw graphError(9, `At most ${CONTAINERS_A_DAY} containers can be made in 24 hours.`, {
      subcode: 2207042,
    });
  }

  const id = nextId(world);
  const pollsLeft = type ? 2 : 1;
  containers(world).put(id, {
    id,
    account,
    caption,
    media,
    isCarouselItem,
    createdAt: world.now(),
    pollsLeft,
  });
  return { id };
}

export function pollContainer(world: World, container: Container): Container {
  if (statusOf(world, container) !== 'IN_PROGRESS') return container;
  const polled = { ...container, pollsLeft: container.pollsLeft - 1 };
  containers(world).put(container.id, polled);
  return polled;
}

export function statusOf(world: World, { published, createdAt, pollsLeft }: Container) {
  const age = world.now() - createdAt;
  if (published) return 'PUBLISHED';
  if (age >= DAY) return 'EXPIRED';
  return pollsLeft > 0 && age < PROCESSING_TIME ? 'IN_PROGRESS' : 'FINISHED';
}

export function finishedContainer(world: World, account: Account, id: string): Container {
  const container = containers(world).get(id);
  if (container?.account.id !== account.id) {
    throw graphError(24, `The media builder with creation id ${id} does not exist.`, { subcode: 2207008 });
  }
  const status = statusOf(world, container);
  if (status === 'IN_PROGRESS')
    throw graphError(9007, 'The media is not ready for publishing.', { subcode: 2207027 });
  if (status === 'EXPIRED') throw graphError(-2, 'The media has expired.', { subcode: 2207020 });
  if (status === 'PUBLISHED') throw invalidParameter('The media has already been published');
  return container;
}

async function imageMedia({ world, params }: Call): Promise<Attachment> {
  const url = textOf(params, 'image_url');
  const altText = textOf(params, 'alt_text');
  if (!url) throw invalidParameter('The parameter image_url is required');
  if (altText && altText.length > 1000) throw invalidParameter('alt_text takes at most 1000 characters');
  return { ...(await fetchFeedImage(world, url)), id: nextId(world), altText };
}

function carouselMedia({ world, params }: Call, account: Account): Attachment[] {
  if ('alt_text' in params) throw invalidParameter('alt_text belongs on the items of a carousel');
  const ids = childIds(params);
  if (ids.length < 2 || ids.length > 10) {
    throw graphError(100, 'Carousels need at least 2 photos and no more than 10.', { subcode: 2207028 });
  }
  return ids.flatMap((id) => {
    const child = finishedContainer(world, account, id);
    if (!child.isCarouselItem) throw invalidParameter(`Container ${id} is not a carousel item`);
    return child.media;
  });
}

function childIds(params: Params): string[] {
  const isJson = textOf(params, 'children')?.startsWith('[');
  const children = isJson ? decoded(params.children, 'children') : params.children;
  return Array.isArray(children) ? children.map(String) : listOf(params, 'children');
}
