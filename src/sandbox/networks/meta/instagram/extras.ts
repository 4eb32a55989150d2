import { z } from 'zod';
import type { Attachment, Format, Post } from '../../../core/posts.ts';
import { textOf } from '../../../core/request.ts';
import { SECOND } from '../../../core/time.ts';
import { decoded, type Call } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import { findPlace } from '../places.ts';

/** A container's place, people and cover, under Instagram's own names. */
export type Extras = {
  location_id?: string;
  /** On a carousel, `item` is the position of the photo, from 0. */
  user_tags?: { username: string; x?: number; y?: number; item?: number }[];
  collaborators?: string[];
  cover_url?: string;
  thumb_offset?: number;
};

type Kind = { type: string; format: Format; isCarouselItem: boolean };

const MOST_TAGS = 20;
const MOST_COLLABORATORS = 3;

const username = z.string().regex(/^[\w.]{1,30}$/);
const position = z.number().min(0).max(1).optional();
const tagsSchema = z.array(z.strictObject({ username, x: position, y: position }));

export function readExtras(call: Call, kind: Kind): Extras | undefined {
  const { type, format, isCarouselItem } = kind;
  const { params } = call;
  const isWholePost = format !== 'story' && !isCarouselItem;
  const suits = {
    location_id: isWholePost,
    collaborators: isWholePost,
    user_tags: type !== 'CAROUSEL' && type !== 'VIDEO',
    cover_url: type === 'REELS',
    thumb_offset: type === 'REELS' || type === 'VIDEO',
  };
  const given = Object.entries(suits).filter(([name]) => name in params);
  if (given.length === 0) return undefined;
  const [unsuited] = given.find(([, isSuited]) => !isSuited) ?? [];
  if (unsuited) throw invalidParameter(`${unsuited} is not supported for this kind of media`);

  const [place, offset] = [textOf(params, 'location_id'), textOf(params, 'thumb_offset')];
  if (place !== undefined && !findPlace(place)) {
    throw invalidParameter('INSTAGRAM_PLATFORM_API__INVALID_LOCATION_ID: The Page has no location');
  }
  if (offset !== undefined && !/^\d+$/.test(offset)) throw offsetOutOfRange();
  return {
    location_id: place,
    user_tags: 'user_tags' in params ? readTags(call, kind) : undefined,
    collaborators: 'collaborators' in params ? readCollaborators(call) : undefined,
    cover_url: textOf(params, 'cover_url'),
    thumb_offset: offset === undefined ? undefined : Number(offset),
  };
}

export function extrasOf({ account, options }: Post): Extras {
  return (account.network === 'instagram' && options) || {};
}

/** A cover's picture wins over the offset, which is then not looked at. */
export function isOffsetPastEnd(extras: Extras | undefined, media: Attachment | undefined): boolean {
  if (!media?.video || extras?.cover_url) return false;
  return (extras?.thumb_offset ?? 0) >= media.video.seconds * SECOND;
}

export function offsetOutOfRange() {
  return graphError(1, 'Thumbnail offset must be at least 0 and less than the video’s duration.', {
    subcode: 2207057,
  });
}

function readTags({ params }: Call, { type }: Kind) {
  const { data: tags } = tagsSchema.safeParse(decoded(params.user_tags, 'user_tags'));
  if (!tags) throw invalidParameter('user_tags must be a list of {username, x, y}, with x and y from 0 to 1');
  if (tags.length > MOST_TAGS) {
    throw graphError(100, `Cannot use more than ${MOST_TAGS} tags per created media.`, { subcode: 2207040 });
  }
  const positions = tags.flatMap(({ x, y }) => [x, y]);
  if (type === '' && positions.includes(undefined)) throw invalidParameter('A tag on an image needs x and y');
  if (type === 'REELS' && positions.some((value) => value !== undefined)) {
    throw invalidParameter('A tag on a video takes no x or y');
  }
  requirePublic(tags.map((tag) => tag.username));
  return tags;
}

function readCollaborators({ params }: Call): string[] {
  const schema = z.array(username).max(MOST_COLLABORATORS);
  const { data: names } = schema.safeParse(decoded(params.collaborators, 'collaborators'));
  if (!names) throw invalidParameter(`collaborators must be a list of up to ${MOST_COLLABORATORS} usernames`);
  requirePublic(names);
  return names;
}

/** Every username exists here. One that says "private" stands for a private account. */
function requirePublic(usernames: string[]): void {
  const hidden = usernames.find((name) => name.toLowerCase().includes('private'));
  if (hidden)
    throw invalidParameter(`Cannot load user with a private profile or invalid username: ${hidden}`);
}
