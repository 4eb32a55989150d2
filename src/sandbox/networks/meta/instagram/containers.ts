import { count, nextId } from '../../../core/counters.ts';
import type { Attachment, Format } from '../../../core/posts.ts';
import { isProcessing, startProcessing } from '../../../core/processing.ts';
import { spendQuota } from '../../../core/quota.ts';
import { entryOf, listOf, textOf, type Params } from '../../../core/request.ts';
import { DAY } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import type { Account } from '../../profiles.ts';
import { decoded, flagOf, type Call } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import { isWhole, pullUpload, saveUpload, uploads, type Upload } from '../uploads.ts';
import { checkCaption, fetchImage, unfetchable } from './content.ts';
import { isOffsetPastEnd, offsetOutOfRange, readExtras, type Extras } from './extras.ts';

export type Container = {
  id: string;
  account: Account;
  caption: string;
  format: Format;
  /** Empty for a video, which is kept as an upload with the container's id. */
  media: Attachment[];
  isCarouselItem: boolean;
  extras?: Extras;
  cover?: { file: string };
  createdAt: number;
  published?: boolean;
};

const CONTAINERS_A_DAY = 400;
const FORMATS: Record<string, Format> = {
  '': 'post',
  CAROUSEL: 'post',
  VIDEO: 'post',
  REELS: 'reel',
  STORIES: 'story',
};

export const containers = (world: World) => world.journal.table<Container>('instagram.containers');

export async function createContainer(call: Call, account: Account) {
  const { world, params } = call;
  const kind = readKind(params);
  const { type, format, isCarouselItem } = kind;
  if (type !== 'CAROUSEL') count(world, 'instagram.upload');
  const caption = format === 'story' ? '' : (textOf(params, 'caption') ?? '');
  checkCaption(caption);
  const id = nextId(world);
  const isResumable = params.upload_type === 'resumable';
  const isVideo = type === 'REELS' || type === 'VIDEO' || (type === 'STORIES' && !('image_url' in params));
  if (isResumable && !isVideo) throw invalidParameter('Only a video can be uploaded in the resumable way');
  if ('alt_text' in params && type !== '')
    throw invalidParameter('alt_text is for feed images and carousel images');

  const children = type === 'CAROUSEL' ? carouselItems(call, account) : [];
  const extras = withTagsOf(children, readExtras(call, kind));
  const cover =
    extras?.cover_url === undefined ? undefined : await fetchImage(world, extras.cover_url, format);

  let media: Attachment[] = [];
  if (isVideo)
    await startVideo(call, {
      id,
      account,
      kind: format === 'story' ? 'instagram story' : 'instagram reel',
      received: 0,
    });
  else
    media = type === 'CAROUSEL' ? children.flatMap((child) => child.media) : [await imageMedia(call, format)];
  if (!spendQuota(world, `instagram/containers/${account.id}`, CONTAINERS_A_DAY, DAY).allowed) {
    throw graphError(9, `At most ${CONTAINERS_A_DAY} containers can be made in 24 hours.`, {
      subcode: 2207042,
    });
  }

  containers(world).put(id, {
    id,
    account,
    caption,
    format,
    media,
    extras,
    cover,
    isCarouselItem,
    createdAt: world.now(),
  });
  if (isResumable) return { id, uri: `${call.origin}${world.root}/meta/rupload/ig-api-upload/v27.0/${id}` };
  startProcessing(world, 'instagram', id, type === 'CAROUSEL' ? 2 : 1);
  return { id };
}

export function statusOf(world: World, { id, published, createdAt, extras }: Container) {
  const upload = uploads(world).get(id);
  if (published) return 'PUBLISHED';
  if (world.now() - createdAt >= DAY) return 'EXPIRED';
  if (isProcessing(world, id) || (upload && !isWhole(upload))) return 'IN_PROGRESS';
  return upload?.flaw || isOffsetPastEnd(extras, upload?.media) ? 'ERROR' : 'FINISHED';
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
  if (status === 'ERROR' && !uploads(world).get(id)?.flaw) throw offsetOutOfRange();
  if (status === 'ERROR') throw graphError(352, 'The video format is not supported.', { subcode: 2207026 });
  if (status === 'PUBLISHED') throw invalidParameter('The media has already been published');
  const video = uploads(world).get(id)?.media;
  return video ? { ...container, media: [video] } : container;
}

function readKind(params: Params) {
  const type = textOf(params, 'media_type') ?? '';
  const format = entryOf(FORMATS, type);
  const isCarouselItem = flagOf(params, 'is_carousel_item') ?? false;
  if (!format || (type === 'VIDEO' && !isCarouselItem)) {
    throw graphError(100, `The media type ${type} is unknown. A single video is REELS.`, {
      subcode: 2207023,
    });
  }
  if (
    isCarouselItem &&
    (!['', 'VIDEO'].includes(type) || 'is_ai_generated' in params || 'collaborators' in params)
  ) {
    throw invalidParameter(
      'A carousel item is an image or a VIDEO, without is_ai_generated or collaborators',
    );
  }
  return { type, format, isCarouselItem };
}

async function startVideo({ world, params }: Call, upload: Upload): Promise<void> {
  const url = textOf(params, 'video_url');
  if ((url === undefined) !== (params.upload_type === 'resumable')) {
    throw invalidParameter('Send either video_url or upload_type=resumable');
  }
  if (url === undefined) saveUpload(world, upload);
  else if (!(await pullUpload(world, upload, url))) throw unfetchable();
}

async function imageMedia({ world, params }: Call, format: Format): Promise<Attachment> {
  const url = textOf(params, 'image_url');
  const altText = textOf(params, 'alt_text');
  if (!url) throw invalidParameter('The parameter image_url is required');
  if (altText && altText.length > 1000) throw invalidParameter('alt_text takes at most 1000 characters');
  return { ...(await fetchImage(world, url, format)), id: nextId(world), altText };
}

function carouselItems({ world, params }: Call, account: Account): Container[] {
  const ids = childIds(params);
  if (ids.length < 2 || ids.length > 10) {
    throw graphError(100, 'Carousels need at least 2 items and no more than 10.', { subcode: 2207028 });
  }
  return ids.map((id) => {
    const child = finishedContainer(world, account, id);
    if (!child.isCarouselItem) throw invalidParameter(`Container ${id} is not a carousel item`);
    return child;
  });
}

function withTagsOf(children: Container[], extras: Extras | undefined): Extras | undefined {
  const tags = children.flatMap(
    (child, item) => child.extras?.user_tags?.map((tag) => ({ ...tag, item })) ?? [],
  );
  return tags.length > 0 ? { ...extras, user_tags: tags } : extras;
}

function childIds(params: Params): string[] {
  const isJson = textOf(params, 'children')?.startsWith('[');
  const children = isJson ? decoded(params.children, 'children') : params.children;
  return Array.isArray(children) ? children.map(String) : listOf(params, 'children');
}
