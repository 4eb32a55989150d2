import { eq, sql } from 'drizzle-orm';
import { isLive, type Config } from '../../../infra/config.ts';
import { inTransaction, type Services } from '../../services.ts';
import { users } from '../tables.ts';
import { audit } from './audit.ts';
import { auditEntries, operators } from './tables.ts';

const appoints = (config: Config) => config.FIRST_OPERATOR === 'on' && !isLive(config);

/**
 * On an install that is only being tried, the first account runs it. That happens once: every grant leaves an
 * audit entry, so nobody inherits the console from an operator who is revoked or deleted.
 */
export async function appointFirstOperator(outer: Services): Promise<void> {
  const isUnclaimed = async ({ db }: Services) =>
    (await db.select().from(auditEntries).limit(1)).length === 0;
  if (!appoints(outer.config) || !(await isUnclaimed(outer))) return;

  await inTransaction(outer, async (services) => {
    const { db, clock } = services;
    // Two people may register at once.
    await db.execute(sql`lock table ${operators} in exclusive mode`);
    const [first] = await db.select({ id: users.id }).from(users).orderBy(users.createdAt).limit(1);
    if (!first || !(await isUnclaimed(services))) return;
    await db
      .insert(operators)
      .values({ userId: first.id, since: clock(), untilLive: true })
      .onConflictDoNothing();
    const action = 'Made the first account an operator, until the site goes live';
    await audit(services, { operatorId: null, action, customerId: first.id });
  });
}

/**
 * Runs at each start. On a live site, the only operators are those granted from the server's command line.
 */
export async function settleFirstOperator(outer: Services): Promise<void> {
  if (appoints(outer.config)) return appointFirstOperator(outer);
  await inTransaction(outer, async (services) => {
    const ended = await services.db.delete(operators).where(eq(operators.untilLive, true)).returning();
    for (const { userId } of ended) {
      await audit(services, {
        operatorId: null,
        action: "Ended the first account's operator access",
        customerId: userId,
      });
      services.log.warn(
        'The first account is no longer an operator. Grant one with: chapisha admin grant <username>',
      );
    }
  });
}
