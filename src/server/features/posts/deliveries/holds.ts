import { and, arrayContains, eq, inArray, lt, not, sql, type SQL } from 'drizzle-orm';
import { UNSENT_STATES, type Hold } from '../../../../domain/posts/delivery.ts';
import type { DeliveryCause } from '../../events/event-types.ts';
import type { Services } from '../../services.ts';
import { lateBefore } from '../decide-holds.ts';
import { deliveries } from '../tables.ts';
import { updateDeliveries, type DbAndClock } from './write.ts';

const isScheduled = eq(deliveries.state, 'scheduled');
const has = (hold: Hold) => arrayContains(deliveries.holds, [hold]);

export const onChannels = (channelIds: string[]) => inArray(deliveries.channelId, channelIds);

export function addHold(services: DbAndClock, which: SQL, hold: Hold): Promise<void> {
  return appendHold(services, 'hold-added', and(which, isScheduled), hold);
}

/** Lifts one hold and leaves the others. What has meanwhile missed its time stays held, as late. */
export async function liftHold(services: Services, which: SQL, hold: Hold): Promise<void> {
  const held = and(which, isScheduled, has(hold));
  const remaining = sql`array_remove(${deliveries.holds}, ${hold})`;
  await appendHold(services, 'overdue', and(held, lt(deliveries.scheduledAt, lateBefore(services))), 'late');
  await updateDeliveries(services, 'hold-lifted', held, {
    holds: remaining,
    dueAt: sql`case when ${remaining} = '{}' then ${deliveries.scheduledAt} end`,
    problem: sql`case when 'stale' = any(${remaining}) then ${deliveries.problem} end`,
  });
}

/** A Status that is ready to share is taken back too, so that it is listed as waiting and reminds again once approved. */
export async function holdForApproval(services: Services, which: SQL): Promise<void> {
  await updateDeliveries(services, 'hold-added', and(which, eq(deliveries.state, 'reminded')), {
    state: 'scheduled',
    holds: sql`array_append(array_remove(${deliveries.holds}, 'approval'), 'approval')`,
  });
  await addHold(services, which, 'approval');
}

/** Drafts and failed posts are held too, so that scheduling one does not slip past the pause. */
export function holdForCampaign(services: Services, which: SQL): Promise<void> {
  return appendHold(services, 'hold-added', and(which, inArray(deliveries.state, UNSENT_STATES)), 'campaign');
}

export async function liftCampaignHold(services: Services, which: SQL): Promise<void> {
  await liftHold(services, which, 'campaign');
  await updateDeliveries(services, 'hold-lifted', and(which, has('campaign')), {
    holds: sql`array_remove(${deliveries.holds}, 'campaign')`,
  });
}

async function appendHold(services: DbAndClock, cause: DeliveryCause, which: SQL | undefined, hold: Hold) {
  await updateDeliveries(services, cause, and(which, not(has(hold))), {
    holds: sql`array_append(${deliveries.holds}, ${hold})`,
    dueAt: null,
  });
}
