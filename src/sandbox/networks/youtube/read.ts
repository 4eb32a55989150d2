import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findAccount } from '../../core/accounts.ts';
import { engagementOf, followersOf } from '../../core/engagement.ts';
import { pollProcessing } from '../../core/processing.ts';
import { asParams, listOf, originOf, textOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { avatarPath } from '../../pages/paths.ts';
import type { Account } from '../profiles.ts';
import { admit, partsOf } from './admit.ts';
import { googleError } from './errors.ts';
import { counters, googleTime, VIDEO_PARTS, videos, viewVideo, withParts } from './videos.ts';

export function serveReads(app: FastifyInstance, world: World): void {
  app.get('/youtube/v3/channels', (request) => {
    const { account } = admit(world, request, 'read');
    const parts = partsOf(world, request, ['snippet', 'contentDetails', 'statistics', 'status']);
    if (asParams(request.query).mine !== 'true')
      throw googleError(400, 'missingRequiredParameter', 'The sandbox takes mine=true only.');
    return { items: [withParts('channel', account.id, parts, channelOf(world, account, originOf(request)))] };
  });

  app.get('/youtube/v3/videos', (request) => ({ items: lookUp(world, request, 'read').items }));
  app.get('/youtube/v3/videos::batchGetStats', (request) => lookUp(world, request, 'stats'));

  app.get('/youtube/v3/playlistItems', (request) => {
    const { account } = admit(world, request, 'read');
    const parts = partsOf(world, request, ['snippet', 'contentDetails', 'status']);
    const owner = findAccount(
      world,
      'youtube',
      `UC${/^UU(.+)$/.exec(textOf(asParams(request.query), 'playlistId') ?? '')?.[1]}`,
    );
    if (!owner) throw googleError(404, 'playlistNotFound', 'The playlist cannot be found.');
    const posts = world.posts
      .newestOf(owner)
      .filter(({ privacy }) => privacy === 'public' || owner.id === account.id);
    return paged(request, posts, { usual: 5, most: 50 }, ({ id, title, text, publishedAt, privacy }) =>
      withParts('playlistItem', `item-${id}`, parts, {
        snippet: {
          title,
          description: text,
          publishedAt: googleTime(publishedAt),
          resourceId: { kind: 'youtube#video', videoId: id },
        },
        contentDetails: { videoId: id, videoPublishedAt: googleTime(publishedAt) },
        status: { privacyStatus: privacy },
      }),
    );
  });
}

export function paged<Item>(
  request: FastifyRequest,
  items: Item[],
  sizes: { usual: number; most: number },
  view: (item: Item) => unknown,
) {
  const query = asParams(request.query);
  const size = Math.min(sizes.most, Number(textOf(query, 'maxResults')) || sizes.usual);
  const start = Number(/^page(\d+)$/.exec(textOf(query, 'pageToken') ?? 'page0')?.[1]);
  if (Number.isNaN(start))
    throw googleError(400, 'invalidPageToken', 'The request specifies an invalid page token.');
  return {
    items: items.slice(start, start + size).map(view),
    nextPageToken: start + size < items.length ? `page${start + size}` : undefined,
    pageInfo: { totalResults: items.length, resultsPerPage: size },
  };
}

function lookUp(world: World, request: FastifyRequest, call: 'read' | 'stats') {
  const { account } = admit(world, request, call);
  const parts = partsOf(world, request, VIDEO_PARTS);
  const ids = listOf(asParams(request.query), 'id');
  if (ids.length === 0 || ids.length > 50)
    throw googleError(400, 'invalidFilters', 'id must name from 1 to 50 videos.');
  const found = ids
    .flatMap((id) => videos(world).get(id) ?? [])
    .filter((video) => !video.deleted)
    .filter((video) => video.account.id === account.id || video.metadata.status.privacyStatus !== 'private');
  if (parts.includes('status') || parts.includes('processingDetails'))
    for (const { id } of found) pollProcessing(world, id);
  const failedVideoIds = ids.filter((id) => !found.some((video) => video.id === id));
  return { items: found.map((video) => viewVideo(world, video, parts)), summary: { failedVideoIds } };
}

function channelOf(world: World, account: Account, origin: string) {
  const posts = world.posts.newestOf(account);
  const picture = { url: origin + avatarPath(world, account) };
  const followers = followersOf(account, world.now());
  const statistics = counters(world, {
    // Three significant figures, rounded down.
    subscriberCount: followers - (followers % 10 ** Math.max(0, String(followers).length - 3)),
    viewCount: posts.reduce((sum, post) => sum + engagementOf(world, post).views, 0),
    videoCount: posts.length,
  });
  return {
    snippet: {
      title: account.name,
      customUrl: `@${account.handle}`,
      thumbnails: { default: picture, medium: picture, high: picture },
    },
    contentDetails: { relatedPlaylists: { uploads: `UU${account.id.slice(2)}` } },
    statistics: { ...statistics, hiddenSubscriberCount: false },
    status: { longUploadsStatus: 'allowed' },
  };
}
