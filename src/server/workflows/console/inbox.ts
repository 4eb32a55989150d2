import { countDistinct, eq, sql } from 'drizzle-orm';
import type { Conversation } from '../../../contract/admin-inbox.ts';
import { chatMessages, contactMessages } from '../../features/support/tables.ts';
import type { Db } from '../../infra/db/database.ts';
import { readPage } from './lists.ts';

const PREVIEW_LENGTH = 140;

export async function countWaiting(db: Db): Promise<number> {
  const [chats] = await db
    .select({ count: countDistinct(chatMessages.userId) })
    .from(chatMessages)
    .where(eq(chatMessages.waiting, true));
  return (chats?.count ?? 0) + (await db.$count(contactMessages, eq(contactMessages.waiting, true)));
}

export function listInbox(db: Db, page: number) {
  return readPage(page, async (limit, offset) => {
    const { rows } = await db.execute<Conversation>(sql`
      with chats as (
        select user_id, bool_or(waiting) as waiting, max(position) as last,
          coalesce(min(created_at) filter (where waiting), max(created_at)) as at
        from chat_messages group by user_id
      ), conversations as (
        select 'chat' as kind, users.id, users.full_name as name, 'chat' as level, 0 as rank,
          newest.text as preview, chats.waiting, chats.at
        from chats
        join users on users.id = chats.user_id
        join chat_messages newest on newest.position = chats.last
        union all
        select 'message', id, name, level,
          case when level in ('chat', 'priority') then 1 when level = 'email' then 2 else 3 end,
          concat_ws(': ', nullif(subject, ''), message), waiting, created_at
        from contact_messages
      )
      select kind, id, name, level, left(preview, ${PREVIEW_LENGTH}::int) as preview, waiting, to_json(at) as at
      from conversations c
      order by waiting desc, case when waiting then rank end, case when waiting then c.at end, c.at desc, id
      limit ${limit} offset ${offset}`);
    return rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() }));
  });
}
