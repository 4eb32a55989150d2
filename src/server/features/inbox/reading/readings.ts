import { and, eq, inArray, isNull, like, notExists, or, sql, type SQL } from 'drizzle-orm';
import { inboxRulesOf } from '../../../../domain/networks/inbox.ts';
import { isBilled, NETWORKS } from '../../../../domain/networks/network.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { inEachWorkspace } from '../../workspaces/prune-rows.ts';
import { wholeSecond } from '../items.ts';
import { inboxReadings } from '../tables.ts';

export type ReadingState = typeof inboxReadings.$inferSelect;

const NETWORKS_WITH_INBOX = NETWORKS.filter((network) => inboxRulesOf(network));

/** The accounts whose network lets them be read. */
export const hasInbox = or(
  ...NETWORKS_WITH_INBOX.map((network) => {
    const only = inboxRulesOf(network)?.onlyAccounts;
    return and(eq(channels.network, network), only && like(channels.remoteId, `${only.idPrefix}%`));
  }),
);

/** Call it when accounts are connected. Whatever stopped the reading of an earlier token is forgotten. */
export async function restartReadings(services: Services, channelIds: string[]): Promise<void> {
  const { db, clock } = services;
  const theirs = inArray(inboxReadings.channelId, channelIds);
  await db
    .update(inboxReadings)
    .set({ since: wholeSecond(clock()) })
    .where(and(theirs, isNull(inboxReadings.readAt)));
  await db
    .update(inboxReadings)
    .set({
      dueAt: clock(),
      leasedUntil: null,
      failures: 0,
      noAccess: false,
      problem: null,
      subscribedAt: null,
    })
    .where(theirs);
  await addMissingReadings(services, inArray(channels.id, channelIds));
  await services.queue.add(db, 'read-inbox', channelIds);
}

/** Accounts that were connected before there was an inbox have no row yet. */
export async function addMissingReadings({ db: outer, clock }: Services, which?: SQL): Promise<void> {
  const itsReading = outer
    .select({ one: sql`1` })
    .from(inboxReadings)
    .where(eq(inboxReadings.channelId, channels.id));
  const missing = and(which, eq(channels.status, 'active'), hasInbox, notExists(itsReading));
  await inEachWorkspace(outer, channels, missing, async (db, theirs) => {
    for (const { id: channelId, workspaceId, network } of await db.select().from(channels).where(theirs))
      await db.insert(inboxReadings).values({
        channelId,
        workspaceId,
        wanted: !isBilled(network),
        since: wholeSecond(clock()),
        dueAt: clock(),
      });
  });
}

/** The accounts that may be read, in a query that joins their readings. */
export const isReadable = and(
  eq(inboxReadings.wanted, true),
  eq(channels.status, 'active'),
  eq(channels.heldByPlan, false),
);
