import { and, desc, eq, gt, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Received } from '../../../contract/index.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireFeature } from '../billing/limits.ts';
import type { Services } from '../services.ts';
import { countOpen } from './count-open.ts';
import { getItem, inConversationOf, isShownTo } from './items.ts';
import { inboxItems, type Item } from './tables.ts';
import { viewItems } from './view-items.ts';

const CONVERSATION_LENGTH = 20;

const cursorParts = z.tuple([z.enum(['0', '1', '2']), z.iso.datetime().startsWith('2'), z.uuid()]);

export async function listItems(
  services: Services,
  actor: Actor,
  query: Received<'GET /api/inbox', 'query'>,
) {
  const { db } = services;
  const { state, kind, network, postId, cursor, limit } = query;
  await requireFeature(services, actor.workspace.id, 'inbox');
  const { urgency, writtenAt, id } = inboxItems;
  const rows = await db
    .select()
    .from(inboxItems)
    .where(
      and(
        isShownTo(actor),
        // The urgency follows from the state, and lets the index skip the other part of the list.
        state && and(eq(inboxItems.state, state), state === 'open' ? gt(urgency, 0) : eq(urgency, 0)),
        kind && eq(inboxItems.kind, kind),
        network && eq(inboxItems.network, network),
        postId ? eq(inboxItems.postId, postId) : undefined,
        cursor ? pastCursor(cursor) : undefined,
      ),
    )
    .orderBy(desc(urgency), desc(writtenAt), desc(id))
    .limit(limit + 1);
  const page = rows.slice(0, limit);
  const last = rows.length > limit ? page.at(-1) : undefined;
  return {
    items: await viewItems(services, actor, page),
    next: last ? [last.urgency, last.writtenAt.toISOString(), last.id].join('_') : null,
    open: (await countOpen(db, actor.workspace.id)).open,
  };
}

function pastCursor(cursor: string): SQL {
  const parts = cursorParts.safeParse(cursor.split('_')).data;
  if (!parts) throw badInput('bad_cursor', 'cursor must be the `next` of an earlier page.');
  const { urgency, writtenAt, id } = inboxItems;
  return sql`(${urgency}, ${writtenAt}, ${id}) < (${parts[0]}::smallint, ${parts[1]}::timestamptz, ${parts[2]}::uuid)`;
}

export async function readConversation(services: Services, actor: Actor, itemId: string) {
  await requireFeature(services, actor.workspace.id, 'inbox');
  const item = await getItem(services.db, actor, itemId);
  const conversation = await viewItems(services, actor, await conversationOf(services.db, item));
  return { item: onlyRow(conversation.filter(({ id }) => id === item.id)), conversation };
}

async function conversationOf(db: Db, item: Item): Promise<Item[]> {
  const latest = await db
    .select()
    .from(inboxItems)
    .where(inConversationOf(item))
    .orderBy(desc(inboxItems.writtenAt), desc(inboxItems.id))
    .limit(CONVERSATION_LENGTH);
  return (latest.some(({ id }) => id === item.id) ? latest : [...latest, item]).toReversed();
}
