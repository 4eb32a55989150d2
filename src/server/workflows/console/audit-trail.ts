import { desc, eq } from 'drizzle-orm';
import { auditEntries } from '../../features/identity/operators/tables.ts';
import { users } from '../../features/identity/tables.ts';
import type { Db } from '../../infra/db/database.ts';
import { readPage } from './lists.ts';

export function listAudit(db: Db, page: number, customerId: string | undefined) {
  const { position, at, actor, action, reason, userId } = auditEntries;
  return readPage(page, async (limit, offset) => {
    const rows = await db
      .select({ position, at, actor, action, reason, customer: { id: users.id, username: users.username } })
      .from(auditEntries)
      .leftJoin(users, eq(users.id, userId))
      .where(customerId ? eq(userId, customerId) : undefined)
      .orderBy(desc(position))
      .limit(limit)
      .offset(offset);
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  });
}
