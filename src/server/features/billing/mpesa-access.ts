import { setTimeout as delay } from 'node:timers/promises';
import { and, eq, isNull, lte, or, sql } from 'drizzle-orm';
import { after, MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { MpesaAccount } from '../../integrations/mpesa/account.ts';
import { fetchToken, type Daraja } from '../../integrations/mpesa/daraja.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Services } from '../services.ts';
import { mpesaAccess } from './tables.ts';

const LEASE = 35 * SECOND;
const POLL = 100;

const appOf = ({ api, consumerKey }: MpesaAccount) => hashToken(`${api} ${consumerKey}`);

export function darajaFor(services: Services, account: MpesaAccount): Daraja {
  return { account, now: services.clock(), token: (refused) => sharedToken(services, account, refused) };
}

/** Daraja blocks those who query fast, so all processes take turns. */
export async function takeQueryTurn({ db, clock }: Services, account: MpesaAccount): Promise<boolean> {
  if (account.queryGapMs === 0) return true;
  const now = clock();
  const nextQueryAt = after(now, account.queryGapMs);
  const taken = await db
    .insert(mpesaAccess)
    .values({ app: appOf(account), nextQueryAt })
    .onConflictDoUpdate({
      target: mpesaAccess.app,
      set: { nextQueryAt },
      setWhere: or(isNull(mpesaAccess.nextQueryAt), lte(mpesaAccess.nextQueryAt, now)),
    })
    .returning({ app: mpesaAccess.app });
  return taken.length > 0;
}

/** Fetching a Daraja token cancels the previous one, so only one process fetches it while the others wait. */
async function sharedToken(services: Services, account: MpesaAccount, refused?: string): Promise<string> {
  const { db, clock, vault } = services;
  const app = appOf(account);
  const thisApp = eq(mpesaAccess.app, app);

  for (let waited = 0; waited <= LEASE; waited += POLL) {
    const [row] = await db.select().from(mpesaAccess).where(thisApp);
    const stored = row?.sealedToken && row.renewAt && row.renewAt > clock() && vault.open(row.sealedToken);
    if (typeof stored === 'string' && stored !== refused) return stored;

    const leaseUntil = after(clock(), LEASE);
    const leased = await db
      .insert(mpesaAccess)
      .values({ app, leaseUntil })
      .onConflictDoUpdate({
        target: mpesaAccess.app,
        set: { leaseUntil },
        setWhere: and(
          sql`${mpesaAccess.sealedToken} is not distinct from ${row?.sealedToken ?? null}`,
          or(isNull(mpesaAccess.leaseUntil), lte(mpesaAccess.leaseUntil, clock())),
        ),
      })
      .returning({ app: mpesaAccess.app });
    if (leased.length === 0) {
      await delay(POLL);
      continue;
    }
    try {
      const { token, lifeMs } = await fetchToken(account);
      const renewAt = after(clock(), lifeMs - MINUTE);
      await db
        .update(mpesaAccess)
        .set({ sealedToken: vault.seal(token), renewAt })
        .where(thisApp);
      return token;
    } finally {
      await db
        .update(mpesaAccess)
        .set({ leaseUntil: null })
        .where(and(thisApp, eq(mpesaAccess.leaseUntil, leaseUntil)));
    }
  }
  throw new NetworkError('retry', 'M-Pesa gave no token.');
}
