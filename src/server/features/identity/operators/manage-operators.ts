import { eq } from 'drizzle-orm';
import { formatPlanDay } from '../../../../domain/billing/payment.ts';
import { isLive } from '../../../infra/config.ts';
import { SetupError } from '../../../infra/errors.ts';
import type { Services } from '../../services.ts';
import { vouchFor } from '../email-state.ts';
import { findUser } from '../users.ts';
import { audit } from './audit.ts';
import { listOperators } from './operators.ts';
import { operators } from './tables.ts';

const USAGE = 'Usage: chapisha admin grant <username or email> | revoke <username or email> | list';

/** The work of `chapisha admin`. Returns what to print. */
export async function manageOperators(
  { db, clock, config }: Pick<Services, 'db' | 'clock' | 'config'>,
  [verb, name, ...rest]: string[],
): Promise<string> {
  if (verb === 'list' && name === undefined) {
    const lines = (await listOperators(db)).map(
      ({ username, email, since, untilLive }) =>
        `${username}\t${email}\tsince ${formatPlanDay(since)}${untilLive ? ', until the site goes live' : ''}`,
    );
    return lines.join('\n') || 'There are no operators. Add one with: chapisha admin grant <username>';
  }
  if ((verb !== 'grant' && verb !== 'revoke') || !name || rest.length > 0) throw new SetupError(USAGE);

  const user = await findUser(db, name);
  if (!user) throw new SetupError(`No account is called "${name}". Register it on the site first.`);
  const who = `${user.username} (${user.email})`;
  const grants = verb === 'grant';
  // Anyone can register with the operator's address before they do.
  if (grants && name.includes('@') && user.emailState !== 'confirmed' && isLive(config))
    throw new SetupError(
      `${who} has not confirmed that address, so it may be someone else's account. If it is the right one, grant it by its username.`,
    );
  return db.transaction(async (tx) => {
    if (grants) await vouchFor(tx, user.id);
    const changed = await (grants
      ? tx
          .insert(operators)
          .values({ userId: user.id, since: clock() })
          .onConflictDoUpdate({
            target: operators.userId,
            set: { untilLive: false },
            setWhere: eq(operators.untilLive, true),
          })
          .returning()
      : tx.delete(operators).where(eq(operators.userId, user.id)).returning());
    if (changed.length === 0) return `${who} ${grants ? 'is already' : 'is not'} an operator.`;
    const action = grants ? 'Granted operator access' : 'Revoked operator access';
    await audit({ db: tx, clock }, { operatorId: null, action, customerId: user.id });
    return grants
      ? `${who} is now an operator. The console is at /admin.`
      : `${who} is no longer an operator.`;
  });
}
