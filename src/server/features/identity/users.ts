import { eq, or, sql } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { conflict, signInRequired } from '../../infra/errors.ts';
import { users } from './tables.ts';

export type User = typeof users.$inferSelect;

export async function createUser(
  db: Db,
  user: typeof users.$inferInsert & Pick<User, 'emailState'>,
): Promise<User> {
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

/** For a signed-in user, whose account another of their devices may just have deleted. */
export async function getUser(db: Db, id: string): Promise<User> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  if (!user) throw signInRequired();
  return user;
}

export async function updateUser(
  db: Db,
  id: string,
  changes: Partial<Pick<User, 'fullName' | 'company' | 'role' | 'passwordHash' | 'email' | 'emailState'>>,
): Promise<User> {
  await db.update(users).set(changes).where(eq(users.id, id));
  return getUser(db, id);
}

export async function deleteUser(db: Db, id: string): Promise<void> {
  await db.delete(users).where(eq(users.id, id));
}

/** Makes changes of one user's password and address take turns. */
export async function lockUser(db: Db, id: string): Promise<User> {
  const [user] = await db.select().from(users).where(eq(users.id, id)).for('no key update');
  if (!user) throw signInRequired();
  return user;
}
