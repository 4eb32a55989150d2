import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { findAccount } from '../../core/accounts.ts';
import { isOwn } from '../../core/comments.ts';
import { followersOf } from '../../core/engagement.ts';
import { originOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { failure, invalidRequest, parse } from './errors.ts';
import { partsOf, POST, uriOf } from './names.ts';
import { findPerson, findRecord, recordsOf, refTo, replyOf, type StoredRecord } from './records.ts';
import { authenticate } from './tokens.ts';
import { counts, personView, postView, recordView, threadView, type Viewer } from './views.ts';

const atUri = z.string().startsWith('at://', 'Invalid AT URI');
const upTo = (least: number, most: number, usual: number) =>
  z.coerce.number().int().min(least).max(most).default(usual);
/** A list in a query is the same name repeated. */
const repeated = <Item>(items: z.ZodType<Item[]>) => z.preprocess((value) => [value ?? []].flat(), items);

const paging = z.object({ limit: upTo(1, 100, 50), cursor: z.string().optional() });
const getSchema = z.object({ repo: z.string(), collection: z.string(), rkey: z.string() });
const listSchema = paging.extend({
  repo: z.string(),
  collection: z.string(),
  reverse: z.stringbool().default(false),
});
const threadSchema = z.object({ uri: atUri, depth: upTo(0, 1000, 6), parentHeight: upTo(0, 1000, 80) });
const postsSchema = z.object({ uris: repeated(z.array(atUri).min(1).max(25)) });
const notificationsSchema = paging.extend({ reasons: repeated(z.array(z.string())).default([]) });

/** A repository is public, so these need no token. */
export function serveRecords(app: FastifyInstance, world: World): void {
  const ownerOf = (repo: string) => {
    const person = findPerson(world, repo);
    if (!person) throw invalidRequest(`Could not find repo: ${repo}`);
    return person;
  };
  const view = (record: StoredRecord) => ({ ...refTo(record), value: record.value });

  app.get('/com.atproto.repo.getRecord', ({ query }) => {
    const { repo, collection, rkey } = parse(getSchema, query);
    const uri = uriOf(ownerOf(repo).id, collection, rkey);
    const record = findRecord(world, uri);
    if (!record) throw failure(400, 'RecordNotFound', `Could not locate record: ${uri}`);
    return view(record);
  });

  app.get('/com.atproto.repo.listRecords', ({ query }) => {
    const { repo, collection, ...page } = parse(listSchema, query);
    const { records, cursor } = pageOf(recordsOf(world, ownerOf(repo), collection), page);
    return { records: records.map(view), cursor };
  });
}

export function serveAppView(app: FastifyInstance, world: World): void {
  const viewerOf = (request: FastifyRequest): Viewer => ({
    world,
    account: authenticate(world, request).account,
    origin: originOf(request),
  });
  const findPost = (uri: string) => (partsOf(uri).collection === POST ? findRecord(world, uri) : undefined);

  app.get('/app.bsky.feed.getPostThread', (request) => {
    const viewer = viewerOf(request);
    const { uri, depth, parentHeight } = parse(threadSchema, request.query);
    if (!findPost(uri)) throw failure(400, 'NotFound', `Post not found: ${uri}`);
    return { thread: threadView(viewer, uri, depth, parentHeight) };
  });

  app.get('/app.bsky.feed.getPosts', (request) => {
    const viewer = viewerOf(request);
    const records = [...new Set(parse(postsSchema, request.query).uris)].flatMap(
      (uri) => findPost(uri) ?? [],
    );
    return { posts: records.map((record) => postView(viewer, record)) };
  });

  app.get('/app.bsky.actor.getProfile', (request) => {
    const viewer = viewerOf(request);
    const person = findPerson(world, parse(z.object({ actor: z.string() }), request.query).actor);
    if (!person) throw invalidRequest('Profile not found');
    const account = findAccount(world, 'bluesky', person.id);
    const followersCount = account ? followersOf(account, world.now()) : 0;
    const postsCount = recordsOf(world, person, POST).length;
    return {
      ...personView(viewer, person),
      ...counts(world, { followersCount, followsCount: 0, postsCount }),
    };
  });

  app.get('/app.bsky.notification.listNotifications', (request) => {
    const viewer = viewerOf(request);
    const { reasons, ...page } = parse(notificationsSchema, request.query);
    const reasonFor = (record: StoredRecord) => (replyOf(record) ? 'reply' : 'mention');
    const wanted = world.comments
      .under(viewer.account)
      .flatMap((comment) => (isOwn(comment) ? [] : (findRecord(world, comment.id) ?? [])))
      .filter((record) => reasons.length === 0 || reasons.includes(reasonFor(record)));
    const { records, cursor } = pageOf(wanted, page);
    const notifications = records.map((record) => ({
      ...recordView(viewer, record),
      reason: reasonFor(record),
      reasonSubject: replyOf(record)?.parent.uri,
      isRead: false,
    }));
    return { notifications, cursor };
  });
}

/** Newest key first. As at Bluesky, the last page has a cursor too, and only an empty one has none. */
function pageOf(
  all: StoredRecord[],
  { limit, cursor, reverse }: z.infer<typeof paging> & { reverse?: boolean },
) {
  const follows = (key: string, other: string) => (reverse ? key > other : key < other);
  const page = all
    .map((record) => ({ record, key: partsOf(record.uri).rkey }))
    .filter(({ key }) => !cursor || follows(key, cursor))
    .toSorted((a, b) => (follows(a.key, b.key) ? 1 : -1))
    .slice(0, limit);
  return { records: page.map(({ record }) => record), cursor: page.at(-1)?.key };
}
