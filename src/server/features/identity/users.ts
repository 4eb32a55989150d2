import { eq, or, sql } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import { users } from './tables.ts';

export type User = typeof users.$inferSelect;

export async function createUser(db: Db, user: typeof users.$inferInsert): Promise<User> {
  const [created] = await db.insert(users).values(user).onConflictDoNothing().returning();
  if (created) return created;
  throw (await findUser(db, user.email))
    ? conflict('email_taken', 'An account with this email already exists. Log in instead.')
    : conflict('username_taken', 'This username is taken. Choose another.');
}

export async function findUser(db: Db, emailOrUsername: string): Promise<User | undefined> {
  const wanted = sql`lower(${emailOrUsername})`;
  const [user] = await db
    .select()
    .from(users)
    .where(or(eq(sql`lower(${users.email})`, wanted), eq(sql`lower(${users.username})`, wanted)));
  return user;
}

export async function getUser(db: Db, id: string): Promise<User> {
  return onlyRow(await db.select().from(users).where(eq(users.id, id)));
}
