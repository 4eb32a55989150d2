import { and, desc, eq, gt, gte, inArray } from 'drizzle-orm';
import type { Received } from '../../../../contract/index.ts';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import { conflict, notFound } from '../../../infra/errors.ts';
import type { UserActor } from '../../access/actor.ts';
import { limitRate } from '../../access/limit-rate.ts';
import { requireFeature } from '../../billing/limits.ts';
import { users } from '../../identity/tables.ts';
import { getUser } from '../../identity/users.ts';
import { markTopicRead } from '../../notifications/read-notices.ts';
import type { Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import { otherAnswerer, stopAnswering } from '../answering.ts';
import { getItem, inConversationOf } from '../items.ts';
import { inboxItems, inboxReplies, type Item, type Reply } from '../tables.ts';
import { addReply, loadSituation } from './add-reply.ts';
import { attemptReply, newLease } from './send-reply.ts';
import { refusalOf } from './ways.ts';

const REPLIES = { name: 'inbox-reply', what: 'replies', max: 120, windowMs: MINUTE };
const DOUBLE_TAP = 2 * MINUTE;
const JUST_ANSWERED = 30 * MINUTE;

type Body = Received<'POST /api/inbox/:id/reply', 'body'>;

/** Sends a reply within the request, and gives it as it then stands. A repeat gives the first one. */
export async function replyToItem(
  services: Services,
  actor: UserActor,
  itemId: string,
  body: Body,
): Promise<Reply> {
  await requireFeature(services, actor.workspace.id, 'inbox');
  await limitRate(services, actor, REPLIES);
  const { reply, isRepeat } = await withWorkspaceLock(services, actor.workspace.id, (inner) =>
    acceptReply(inner, actor, itemId, body),
  );
  if (isRepeat) return reply;

  await attemptReply(services, reply);
  const [settled] = await services.db.select().from(inboxReplies).where(eq(inboxReplies.id, reply.id));
  if (!settled || settled.deleted) throw notFound('That comment or message');
  if (settled.state === 'failed')
    throw conflict('reply_failed', `Your reply was not sent. ${settled.problem}`);
  return settled;
}

async function acceptReply(services: Services, actor: UserActor, itemId: string, body: Body) {
  const { db, clock } = services;
  const item = await getItem(db, actor, itemId);
  const { text, idempotencyKey } = body;
  const wanted = { text, private: item.kind === 'message' || body.private === true };
  const isSame = (other: Reply) =>
    other.itemId === item.id && other.text === text && other.private === wanted.private;

  const keyed = idempotencyKey ? await replyWithKey(services, actor, idempotencyKey, isSame) : undefined;
  const situation = await loadSituation(db, item);
  const isDoubleTap = (other: Reply) =>
    other.authorId === actor.userId &&
    isSame(other) &&
    (other.state === 'sending' ||
      (other.state === 'sent' && !idempotencyKey && clock() < after(other.writtenAt, DOUBLE_TAP)));
  const first = keyed ?? situation.replies.find(isDoubleTap);
  if (first) return { reply: first, isRepeat: true };

  const refusal = refusalOf(services, situation, text, wanted.private);
  if (refusal) throw refusal;
  if (!body.anyway) await refuseSecondAnswerer(services, actor, item);

  const mine = { source: 'teammate', authorId: actor.userId, idempotencyKey } as const;
  const reply = await addReply(services, item, { ...wanted, ...mine, ...newLease(clock()) });
  if (!reply) throw new Error('A free idempotency key was taken under the lock');
  await stopAnswering(db, actor, item);
  await markTopicRead(services, actor, 'inbox');
  return { reply, isRepeat: false };
}

/** A reply that failed had no effect, so its key is free again. */
async function replyWithKey(
  { db }: Services,
  actor: UserActor,
  key: string,
  isSame: (reply: Reply) => boolean,
) {
  const withKey = and(eq(inboxReplies.workspaceId, actor.workspace.id), eq(inboxReplies.idempotencyKey, key));
  await db.delete(inboxReplies).where(and(withKey, eq(inboxReplies.state, 'failed')));
  const [earlier] = await db.select().from(inboxReplies).where(withKey);
  if (earlier && !isSame(earlier))
    throw conflict(
      'key_reused',
      'That idempotencyKey was used for another reply. Give each reply a key of its own.',
    );
  return earlier;
}

async function refuseSecondAnswerer({ db, clock }: Services, actor: UserActor, item: Item): Promise<void> {
  // A reply to a later message of the same person has answered this one too.
  const recent = await db
    .select({ id: users.id, name: users.fullName })
    .from(inboxItems)
    .innerJoin(inboxReplies, eq(inboxReplies.itemId, inboxItems.id))
    .innerJoin(users, eq(users.id, inboxReplies.authorId))
    .where(
      and(
        inConversationOf(item),
        gte(inboxItems.writtenAt, item.writtenAt),
        inArray(inboxReplies.state, ['sending', 'sent']),
        gt(inboxReplies.writtenAt, after(clock(), -JUST_ANSWERED)),
      ),
    )
    .orderBy(desc(inboxReplies.writtenAt));
  const [last] = recent;
  if (last && item.state !== 'open' && !recent.some(({ id }) => id === actor.userId))
    throw conflict('teammate_answered', `${last.name} has just answered this.`);

  const other = otherAnswerer(item, actor, clock());
  if (other)
    throw conflict('teammate_answering', `${(await getUser(db, other)).fullName} is answering this now.`);
}
