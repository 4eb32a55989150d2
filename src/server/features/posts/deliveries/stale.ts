import { and, arrayContains, eq, lt, sql, type SQL } from 'drizzle-orm';
import type { Hold } from '../../../../domain/posts/delivery.ts';
import type { Services } from '../../services.ts';
import { deliveries } from '../tables.ts';
import { updateDeliveries, writeDeliveries } from './write.ts';

const isHeldAsStale = and(eq(deliveries.state, 'scheduled'), arrayContains(deliveries.holds, ['stale']));

export interface FactCheck {
  id: string;
  holds: Hold[];
  problem: string | null;
  /** The keys of the untruths that a person has chosen to send anyway. */
  accepted: string[];
}

export async function storeFactChecks(
  services: Services,
  cause: 'facts' | 'missed-while-stale',
  checks: FactCheck[],
): Promise<void> {
  if (checks.length === 0) return;
  await writeDeliveries(
    services,
    cause,
    sql`update deliveries set holds = given.holds, problem = given.problem,
      stated = jsonb_set(stated, '{accepted}', given.accepted),
      due_at = case when given.holds = '{}' then coalesce(due_at, scheduled_at) end
    from jsonb_to_recordset(${JSON.stringify(checks)}::jsonb) as given (id uuid, holds text[], problem text, accepted jsonb)
    where deliveries.id = given.id`,
  );
}

/** Moves a post's stale deliveries whose time has passed to now, so that they go once the hold is lifted. */
export function moveStaleToNow(services: Services, postId: string, now: Date) {
  const isPast = and(eq(deliveries.postId, postId), isHeldAsStale, lt(deliveries.scheduledAt, now));
  return updateDeliveries(services, 'person', isPast, {
    scheduledAt: now,
    holds: sql`array_remove(${deliveries.holds}, 'late')`,
  });
}

export function draftStaleDeliveries(services: Services, which: SQL | undefined) {
  return updateDeliveries(services, 'facts', and(which, isHeldAsStale), {
    state: 'draft',
    holds: sql`array_remove(${deliveries.holds}, 'stale')`,
    dueAt: null,
    problem: null,
  });
}
