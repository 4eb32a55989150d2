import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { findAccount } from '../../core/accounts.ts';
import { asParams, originOf, type Params } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { admit, type Endpoint } from './admit.ts';
import { missingResource, parse } from './errors.ts';
import { findTweet, mentionsOf, timelineOf, type Tweet } from './tweets.ts';
import { postsViewer, unlessEmpty, viewUser } from './views.ts';

type ById = { Params: { id: string } };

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

const mentionsSchema = timelineSchema.omit({ exclude: true });

const TIMELINES = [
  { edge: 'tweets', endpoint: 'timeline', schema: timelineSchema, list: timelineOf, depth: 3200 },
  { edge: 'mentions', endpoint: 'mentions', schema: mentionsSchema, list: mentionsOf, depth: 800 },
] as const;

export function serveReads(app: FastifyInstance, world: World): void {
  function readerOf<Query extends Params>(reply: FastifyReply, endpoint: Endpoint, schema: z.ZodType<Query>) {
    const { request } = reply;
    const caller = admit(world, reply, endpoint);
    return { ...caller, world, query: parse(schema, asParams(request.query)), origin: originOf(request) };
  }

  app.get('/2/users/me', (_request, reply) => {
    const reader = readerOf(reply, 'me', fieldLists);
    return { data: viewUser(reader, reader.account) };
  });

  app.get<ById>('/2/tweets/:id', async (request, reply) => {
    const view = await postsViewer(readerOf(reply, 'lookUpOne', fieldLists));
    const tweet = findTweet(world, parse(id, request.params.id));
    if (!tweet) return { errors: [missingResource('tweet', 'id', request.params.id)] };
    const { data, includes } = view([tweet]);
    return { data: data?.[0], includes };
  });

  app.get('/2/tweets', async (_request, reply) => {
    const reader = readerOf(reply, 'lookUpMany', lookUpSchema);
    const view = await postsViewer(reader);
    const { ids } = reader.query;
    const missing = ids.filter((postId) => !findTweet(world, postId));
    return {
      ...view(ids.flatMap((postId) => findTweet(world, postId) ?? [])),
      errors: unlessEmpty(missing.map((postId) => missingResource('tweet', 'ids', postId))),
    };
  });

  for (const { edge, endpoint, schema, list, depth } of TIMELINES) {
    app.get<ById>(`/2/users/:id/${edge}`, async (request, reply) => {
      const reader = readerOf<z.infer<typeof timelineSchema>>(reply, endpoint, schema);
      const view = await postsViewer(reader);
      const userId = parse(id, request.params.id);
      const user = findAccount(world, 'x', userId);
      if (!user) return { errors: [missingResource('user', 'id', userId)] };

      const matches = list(world, user)
        .slice(0, depth)
        .filter((tweet) => isInRange(tweet, reader.query));
      const page = matches.slice(0, reader.query.max_results);
      return {
        ...view(page),
        meta: {
          result_count: page.length,
          newest_id: page[0]?.id,
          oldest_id: page.at(-1)?.id,
          next_token: matches[page.length]?.id,
        },
      };
    });
  }
}

function isInRange(post: Tweet, query: z.infer<typeof timelineSchema>): boolean {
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
