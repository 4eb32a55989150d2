import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { findAccount } from '../../core/accounts.ts';
import type { Post } from '../../core/posts.ts';
import { asParams, originOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { admit } from './admit.ts';
import { missingResource, parse } from './errors.ts';
import { postViewer, viewUser } from './views.ts';

type ById = { Params: { id: string } };

const TIMELINE_DEPTH = 3200;

const id = z.string().regex(/^\d{1,19}$/);
const time = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));
const fieldLists = z.strictObject({
  'tweet.fields': z.string().optional(),
  'post.fields': z.string().optional(),
  'user.fields': z.string().optional(),
  'media.fields': z.string().optional(),
  expansions: z.string().optional(),
});
const lookUpSchema = fieldLists.extend({
  ids: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(id).max(100)),
});
const timelineSchema = fieldLists.extend({
  max_results: z.coerce.number().int().min(5).max(100).default(10),
  start_time: time.default(0),
  end_time: time.optional(),
  since_id: id.optional(),
  until_id: id.optional(),
  pagination_token: id.optional(),
  exclude: z.string().optional(),
});

export function serveReads(app: FastifyInstance, world: World): void {
  const find = (postId: string) => {
    const post = world.posts.find(postId);
    return post?.account.network === 'x' ? post : undefined;
  };

  app.get('/2/users/me', (request, reply) => {
    const { account } = admit(world, reply, 'me');
    return { data: viewUser(world, account, parse(fieldLists, asParams(request.query)), originOf(request)) };
  });

  app.get<ById>('/2/tweets/:id', async (request, reply) => {
    const { account } = admit(world, reply, 'lookUpOne');
    const view = await postViewer(world, account, parse(fieldLists, asParams(request.query)));
    const post = find(parse(id, request.params.id));
    return post ? { data: view(post) } : { errors: [missingResource('tweet', 'id', request.params.id)] };
  });

  app.get('/2/tweets', async (request, reply) => {
    const { account } = admit(world, reply, 'lookUpMany');
    const query = parse(lookUpSchema, asParams(request.query));
    const view = await postViewer(world, account, query);
    const missing = query.ids.filter((postId) => !find(postId));
    return {
      data: unlessEmpty(query.ids.flatMap((postId) => find(postId) ?? []).map(view)),
      errors: unlessEmpty(missing.map((postId) => missingResource('tweet', 'ids', postId))),
    };
  });

  app.get<ById>('/2/users/:id/tweets', async (request, reply) => {
    const { account } = admit(world, reply, 'timeline');
    const query = parse(timelineSchema, asParams(request.query));
    const view = await postViewer(world, account, query);
    const authorId = parse(id, request.params.id);
    const author = findAccount(world, 'x', authorId);
    if (!author) return { errors: [missingResource('user', 'id', authorId)] };

    const reachable = world.posts.newestOf(author).slice(0, TIMELINE_DEPTH);
    const matches = reachable.filter((post) => isInRange(post, query));
    const page = matches.slice(0, query.max_results);
    return {
      data: unlessEmpty(page.map(view)),
      meta: {
        result_count: page.length,
        newest_id: page[0]?.id,
        oldest_id: page.at(-1)?.id,
        next_token: matches[page.length]?.id,
      },
    };
  });
}

function isInRange(post: Post, query: z.infer<typeof timelineSchema>): boolean {
  const postId = BigInt(post.id);
  return (
    !(post.replyTo && query.exclude?.includes('replies')) &&
    post.publishedAt >= query.start_time &&
    post.publishedAt < (query.end_time ?? Infinity) &&
    (!query.since_id || postId > BigInt(query.since_id)) &&
    (!query.until_id || postId < BigInt(query.until_id)) &&
    (!query.pagination_token || postId <= BigInt(query.pagination_token))
  );
}

/** X leaves a key out rather than send an empty list. */
function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
