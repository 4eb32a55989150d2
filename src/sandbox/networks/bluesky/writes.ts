import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { removeComment } from '../../core/comments.ts';
import { count, nextId } from '../../core/counters.ts';
import { publishUnlessFaulty, refusesComment } from '../../core/faults.ts';
import { asParams, textOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { BLUESKY_ERRORS, expiredToken, failure, invalidRequest, parseBody } from './errors.ts';
import { applyGate, gateUriOf } from './gates.ts';
import { readRecord, type RecordValue } from './lexicon.ts';
import { applyLike } from './likes.ts';
import { briefRateLimit, POINTS, spend } from './limits.ts';
import { GATE, LIKE, partsOf, POST, recordCid, TID, tidAt, uriOf } from './names.ts';
import { checkPost, checkRef, dropBlobsOf, storePost } from './posts.ts';
import {
  findPerson,
  findRecord,
  recall,
  refTo,
  reviseRecord,
  saveRecord,
  type StoredRecord,
} from './records.ts';
import { authenticate, endToken } from './tokens.ts';

const address = z.object({ repo: z.string(), collection: z.string(), rkey: z.string() });
const record = z.record(z.string(), z.unknown());
const tid = z.string().regex(TID, 'Invalid TID string');
const createSchema = address.extend({ rkey: tid.optional(), record });
const putSchema = address.extend({ rkey: tid, record, swapRecord: z.string().nullish() });
const deleteSchema = address.extend({ swapRecord: z.string().optional() });

const refusal = () => invalidRequest('This post was refused.');

export function serveWrites(app: FastifyInstance, world: World): void {
  app.post('/com.atproto.repo.createRecord', (_request, reply) => write(world, reply, 'create'));
  app.post('/com.atproto.repo.putRecord', (_request, reply) => write(world, reply, 'update'));

  app.post('/com.atproto.repo.deleteRecord', (request, reply) => {
    const { account } = authenticate(world, request);
    const { repo, collection, rkey, swapRecord } = parseBody(deleteSchema, request);
    checkRepo(account, repo);
    spend(world, reply, 'points', account.id, POINTS.delete);
    const existing = findRecord(world, uriOf(account.id, collection, rkey));
    if (!existing) return {};
    checkSwap(existing, swapRecord);
    remove(world, account, existing);
    return { commit: commit(world) };
  });
}

function write(world: World, reply: FastifyReply, action: 'create' | 'update') {
  const { request } = reply;
  countWrite(world, request.body);
  const { account, token } = authenticate(world, request);
  const input =
    action === 'create'
      ? { ...parseBody(createSchema, request), swapRecord: null }
      : parseBody(putSchema, request);
  checkRepo(account, input.repo);
  spend(world, reply, 'points', account.id, POINTS[action]);
  const value = readRecord(input.collection, input.record);
  const uri = uriOf(account.id, input.collection, input.rkey ?? tidAt(world.now(), nextId(world)));
  const existing = findRecord(world, uri);
  if (existing && action === 'create') throw BLUESKY_ERRORS.serverError();

  const isRepeat = existing?.cid === recordCid(value);
  if (!isRepeat) {
    checkSwap(existing, input.swapRecord);
    checkRecord(world, account, uri, value);
  }
  const publish = () => {
    if (isRepeat) return { ...refTo(existing), validationStatus: 'valid' };
    const stored = store(world, account, uri, value, existing);
    return { ...refTo(stored), commit: commit(world), validationStatus: 'valid' };
  };
  if (value.$type !== POST) return publish();
  if (value.reply && !existing && refusesComment(world, 'bluesky')) throw refusal();
  return publishUnlessFaulty(world, reply, {
    network: 'bluesky',
    publish,
    serverError: BLUESKY_ERRORS.serverError,
    // To refuse a post that is out already would tell the client something false.
    refusal: existing ? () => briefRateLimit(world) : refusal,
    rateLimit: () => briefRateLimit(world),
    expireToken() {
      endToken(world, token);
      return expiredToken();
    },
  });
}

/** It comes before any check, since refused calls count too. */
function countWrite(world: World, body: unknown): void {
  const { collection, repo, record: value } = asParams(body);
  if (collection !== POST) return;
  const parentUri = textOf(asParams(asParams(asParams(value).reply).parent), 'uri');
  const parent = recall(world, parentUri ?? '');
  const isAnswer = parent && (parent.isComment || findPerson(world, String(repo))?.id !== parent.account.id);
  count(world, isAnswer ? 'bluesky.reply' : 'bluesky.publish');
  if (parentUri && !isAnswer) count(world, 'bluesky.comment');
}

function checkRepo({ id, handle }: Account, repo: string): void {
  if (repo !== id && repo !== handle) throw failure(401, 'AuthenticationRequired', 'Authentication Required');
}

/** A null asks that there be no record yet. */
function checkSwap(existing: StoredRecord | undefined, swap: string | null | undefined): void {
  const cid = existing?.cid ?? null;
  if (swap !== undefined && swap !== cid) throw failure(400, 'InvalidSwap', `Record was at ${cid}`);
}

function checkRecord(world: World, account: Account, uri: string, value: RecordValue): void {
  if (value.$type === POST) checkPost(world, account, value);
  if (value.$type === LIKE) checkRef(world, value.subject);
  if (value.$type === GATE && (gateUriOf(value.post) !== uri || partsOf(value.post).collection !== POST)) {
    throw invalidRequest('A threadgate must have the repo and the rkey of its post');
  }
}

function store(
  world: World,
  account: Account,
  uri: string,
  value: RecordValue,
  existing?: StoredRecord,
): StoredRecord {
  if (value.$type === POST) {
    if (!existing) return storePost(world, account, uri, value);
    return reviseRecord(world, existing, { value, shown: existing.shown ?? existing.value });
  }
  const stored = saveRecord(world, { uri, value, account, author: account, indexedAt: world.now() });
  if (value.$type === LIKE) applyLike(world, account, value.subject.uri, uri);
  else applyGate(world, value.post, existing?.value.$type === GATE ? existing.value.hiddenReplies : []);
  return stored;
}

function remove(world: World, account: Account, existing: StoredRecord): void {
  const { uri, value, postId = '', isComment } = existing;
  saveRecord(world, { ...existing, deleted: true });
  if (value.$type === LIKE) return applyLike(world, account, value.subject.uri, uri);
  if (value.$type === GATE) return applyGate(world, value.post, value.hiddenReplies);
  dropBlobsOf(world, account, value);
  const [comment, post] = [world.comments.find(uri), world.posts.find(postId)];
  if (comment) removeComment(world, comment);
  if (post && !isComment) world.posts.remove(post);
}

function commit(world: World) {
  const rev = tidAt(world.now(), nextId(world));
  return { cid: recordCid(rev), rev };
}
