import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { inboxRulesOf } from '../../../domain/networks/inbox.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { AppError, conflict, notFound } from '../../infra/errors.ts';
import { NoInboxAccess } from '../../integrations/networks/inbox.ts';
import { hasRemedy, NetworkError } from '../../integrations/networks/outcome.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { requireFeature } from '../billing/limits.ts';
import { findChannel } from '../channels/channels.ts';
import { markTopicRead } from '../notifications/read-notices.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { spendAction } from './allowances.ts';
import { stopAnswering } from './answering.ts';
import { addresseeOf, getItem, isListed } from './items.ts';
import { blockOf } from './replies/ways.ts';
import { inboxItems, type Item } from './tables.ts';
import { withInbox } from './with-inbox.ts';

// A network can lock an account for an hour after a burst of likes.
const MODERATION = { name: 'inbox-moderation', what: 'likes and hidings', max: 45, windowMs: MINUTE };

type Action = 'like' | 'hide';

export function allows({ network, kind, refuses }: Item, action: Action): boolean {
  const rules = inboxRulesOf(network);
  const isOffered = action === 'like' ? rules?.likes : rules?.hides;
  return isOffered === true && kind !== 'message' && !refuses.includes(action);
}

/** The network is asked first, so that a refusal leaves the item as it was. */
export async function changeItem(
  outer: Services,
  actor: UserActor,
  itemId: string,
  { state, liked, hidden }: Received<'PUT /api/inbox/:id', 'body'>,
): Promise<void> {
  const workspaceId = actor.workspace.id;
  await requireFeature(outer, workspaceId, 'inbox');
  const item = await getItem(outer.db, actor, itemId);
  if (liked !== undefined) await moderate(outer, actor, item, 'like', liked);
  if (hidden !== undefined) await moderate(outer, actor, item, 'hide', hidden);
  if (!state) return;
  await withWorkspaceLock(outer, workspaceId, async (services) => {
    await update(services, item, { state });
    await stopAnswering(services.db, actor, item);
    await markTopicRead(services, actor, 'inbox');
  });
}

/** Both are safe to repeat, so they need no intent. */
async function moderate(
  services: Services,
  actor: UserActor,
  item: Item,
  action: Action,
  on: boolean,
): Promise<void> {
  if (!allows(item, action))
    throw conflict(
      `cannot_${action}`,
      `${NETWORK_NAMES[item.network].short} does not let Chapisha ${action} this ${item.kind}.`,
    );
  const channel = await findChannel(services.db, item.channelId);
  if (!channel) throw notFound('That account');
  const block = blockOf(services, channel);
  if (block) throw conflict(block.code, block.why);
  await limitRate(services, actor, MODERATION);

  try {
    await withInbox(services, channel, async (inbox, account) => {
      await spendAction(services, channel, inbox);
      await inbox[action]?.(account, addresseeOf(item), on, services.clock());
    });
  } catch (error) {
    if (error instanceof NoInboxAccess || hasRemedy(error, 'reconnect'))
      throw conflict('reconnect', error.message);
    if (hasRemedy(error, 'unknown')) throw new AppError(502, 'network_fault', error.message);
    throw error instanceof NetworkError ? conflict(`cannot_${action}`, error.message) : error;
  }
  const flag = action === 'like' ? { liked: on } : { hidden: on };
  await withWorkspaceLock(services, item.workspaceId, (inner) =>
    update(inner, item, { ...flag, flagsAt: inner.clock() }),
  );
}

async function update(
  { db }: Services,
  { id }: Item,
  changes: Partial<typeof inboxItems.$inferInsert>,
): Promise<void> {
  await db
    .update(inboxItems)
    .set(changes)
    .where(and(eq(inboxItems.id, id), isListed));
}
