import { and, gte, eq, inArray, isNull, lt, ne, or } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { deliveries } from './tables.ts';

interface Span {
  start: Date;
  end: Date;
  channelIds: string[];
  /** A post to leave out. */
  except?: string | undefined;
}

/** When these accounts have a post or a draft, soonest first. A draft without an account counts for all. */
export function takenTimes(db: Db, workspaceId: string, { start, end, channelIds, except }: Span) {
  const { scheduledAt, network, channelId } = deliveries;
  return db
    .selectDistinct({ at: scheduledAt, network, channelId })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.workspaceId, workspaceId),
        inArray(deliveries.state, ['draft', 'scheduled', 'sending', 'processing', 'published']),
        gte(scheduledAt, start),
        lt(scheduledAt, end),
        or(inArray(channelId, channelIds), isNull(channelId)),
        except ? ne(deliveries.postId, except) : undefined,
      ),
    )
    .orderBy(scheduledAt);
}
