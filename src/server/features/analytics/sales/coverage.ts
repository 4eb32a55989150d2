import { and, eq, isNotNull, min, sql } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';
import { channels } from '../../channels/tables.ts';
import { isReadable } from '../../inbox/reading/readings.ts';
import { inboxReadings } from '../../inbox/tables.ts';
import { deliveries } from '../../posts/tables.ts';
import { orderLinks } from '../../sales/tables.ts';
import type { Services } from '../../services.ts';
import type { ResultsScope } from '../results/scope.ts';
import { creditedTo } from './counted.ts';

/** A plain wa.me link and a pointer to the bio count no taps. */
export const hasCountedLink = sql<boolean>`coalesce(${deliveries.orderLine} ~ '/go/\\w+$', false)`;

/** The accounts whose questions are counted, and since when. */
export async function inboxesRead(db: Db, { workspace, accounts }: ResultsScope) {
  const readings = await db
    .select({ id: inboxReadings.channelId, since: inboxReadings.since })
    .from(inboxReadings)
    .innerJoin(channels, eq(channels.id, inboxReadings.channelId))
    .where(
      and(
        eq(channels.workspaceId, workspace.id),
        isReadable,
        isNotNull(inboxReadings.readAt),
        eq(inboxReadings.noAccess, false),
      ),
    );
  return accounts.flatMap(({ id, network, ownFiguresOnly }) =>
    readings.flatMap((reading) => (reading.id === id && !ownFiguresOnly ? { ...reading, network } : [])),
  );
}

/** Where there has been a counted link, and since when. Without a public address, only the shop page has them. */
export function linksCounted({ db, config }: Services, scope: ResultsScope) {
  const { workspaceId, network, productId, onShopPage, createdAt } = orderLinks;
  return db
    .select({ network, productId, onShopPage, since: min(createdAt) })
    .from(orderLinks)
    .where(
      and(
        eq(workspaceId, scope.workspace.id),
        creditedTo(db, scope, orderLinks),
        config.PUBLIC_URL ? undefined : eq(onShopPage, true),
      ),
    )
    .groupBy(network, productId, onShopPage);
}
