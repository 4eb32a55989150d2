import { and, eq, gt, inArray, or, sql } from 'drizzle-orm';
import { inboxRulesOf } from '../../../domain/networks/inbox.ts';
import { after, DEFAULT_TIME_ZONE, HOUR } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { Channel } from '../channels/channels.ts';
import { channels } from '../channels/tables.ts';
import type { Services } from '../services.ts';
import { ownedWorkspaces, ownerOf } from '../workspaces/workspaces.ts';
import { planHasInbox } from './in-plan.ts';
import { isListed, wholeSecond } from './items.ts';
import { addReply, loadSituation } from './replies/add-reply.ts';
import { refusalOf } from './replies/ways.ts';
import { automaticSince } from './settings.ts';
import { inboxItems, inboxReplies, type Item } from './tables.ts';

const FRESH_FOR = HOUR;
const MOST_AN_HOUR = 60;

/**
 * Queues a reply that no person has read, if every guard allows it, and says whether it did. It calls no network.
 * The caller holds the workspace's lock, as an event reader does.
 */
export async function queueAutomaticReply(
  services: Services,
  itemId: string,
  text: string,
): Promise<boolean> {
  const { db, queue } = services;
  const [item] = await db
    .select()
    .from(inboxItems)
    .where(and(eq(inboxItems.id, itemId), isListed));
  if (!item || !text.trim() || !(await mayAnswerAutomatically(services, item))) return false;

  const situation = await loadSituation(db, item);
  const wanted = { text: text.trim(), private: item.kind === 'message' };
  if (situation.replies.length > 0 || refusalOf(services, situation, wanted.text, wanted.private))
    return false;
  const onceKey = onceKeyOf(situation.channel, item);
  const reply = await addReply(services, item, { ...wanted, source: 'automatic', onceKey });
  if (reply) await queue.add(db, 'send-reply', [reply.id]);
  return reply !== undefined;
}

async function mayAnswerAutomatically(services: Services, item: Item): Promise<boolean> {
  const { db, clock } = services;
  const { workspaceId, writtenAt, answeringUntil } = item;
  if (inboxRulesOf(item.network)?.forbidsAutomaticReplies) return false;
  const isUntouched = item.state === 'open' && !item.hidden && !(answeringUntil && answeringUntil > clock());
  if (!isUntouched || writtenAt < after(clock(), -FRESH_FOR)) return false;
  const since = await automaticSince(db, workspaceId);
  if (!since || writtenAt < wholeSecond(since)) return false;

  const recent = and(
    eq(inboxReplies.workspaceId, workspaceId),
    eq(inboxReplies.source, 'automatic'),
    gt(inboxReplies.writtenAt, after(clock(), -HOUR)),
  );
  return (
    (await db.$count(inboxReplies, recent)) < MOST_AN_HOUR &&
    (await isStranger(db, item)) &&
    (await planHasInbox(services, workspaceId))
  );
}

/** The author is known, and is none of the owner's accounts in any workspace. A network may give one a second id. */
async function isStranger(db: Db, { workspaceId, network, authorId, authorName }: Item): Promise<boolean> {
  const [owner] = await ownerOf(db, workspaceId);
  if (!owner || !authorId) return false;
  const name = authorName?.replace(/^@/, '').toLowerCase() ?? null;
  const own = and(
    inArray(channels.workspaceId, ownedWorkspaces(db, owner.id)),
    eq(channels.network, network),
    or(
      eq(channels.remoteId, authorId),
      sql`${name} in (lower(ltrim(${channels.handle}, '@')), lower(${channels.name}))`,
    ),
  );
  return (await db.$count(channels, own)) === 0;
}

/** It names the account and not the channel, so that two workspaces which share the account share the key. */
function onceKeyOf({ network, sandbox, remoteId }: Channel, item: Item): string {
  const occasion =
    item.kind === 'message'
      ? dateIn(item.writtenAt, DEFAULT_TIME_ZONE)
      : (item.remotePostId ?? item.threadId);
  return hashToken(JSON.stringify([network, sandbox, remoteId, item.authorId, occasion]));
}
