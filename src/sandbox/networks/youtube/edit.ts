import type { FastifyInstance } from 'fastify';
import { asParams, textOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit, partsOf } from './admit.ts';
import { googleError } from './errors.ts';
import { postFieldsOf, readMetadata, videos, viewVideo } from './videos.ts';

const ROUTE = '/youtube/v3/videos';

export function serveEditing(app: FastifyInstance, world: World): void {
  app.put(ROUTE, (request) => {
    const { account } = admit(world, request, 'write');
    const parts = partsOf(world, request, ['snippet', 'status']);
    const body = asParams(request.body);
    const video = ownVideo(world, account, textOf(body, 'id'));
    const { snippet, status } = video.metadata;
    const sent = readMetadata(parts.includes('snippet') ? body : { snippet, ...body }, ['snippet', ...parts]);
    if (parts.includes('snippet') && sent.snippet.categoryId === undefined) {
      throw googleError(400, 'invalidCategoryId', 'An update of snippet needs categoryId.', 'youtube.video');
    }
    // A part that is named is replaced whole, so whatever the request leaves out of it is wiped.
    const metadata = {
      ...video.metadata,
      snippet: parts.includes('snippet') ? sent.snippet : snippet,
      status: parts.includes('status') ? sent.status : status,
    };
    videos(world).put(video.id, { ...video, metadata });
    const post = world.posts.find(video.id);
    if (post) world.posts.replace({ ...post, ...postFieldsOf(metadata), editedAt: world.now() });
    return viewVideo(world, { ...video, metadata }, parts);
  });

  app.delete(ROUTE, (request, reply) => {
    const { account } = admit(world, request, 'write');
    const video = ownVideo(world, account, textOf(asParams(request.query), 'id'));
    videos(world).put(video.id, { ...video, deleted: true });
    const post = world.posts.find(video.id);
    if (post) world.posts.remove(post);
    return reply.code(204).send();
  });
}

function ownVideo(world: World, account: Account, id: string | undefined) {
  if (!id) throw googleError(400, 'missingRequiredParameter', 'Required parameter: id');
  const video = videos(world).get(id);
  if (!video || video.deleted) {
    throw googleError(404, 'videoNotFound', 'The video could not be found.', 'youtube.video');
  }
  if (video.account.id !== account.id) throw googleError(403, 'forbidden', 'The video is another channel’s.');
  return video;
}
