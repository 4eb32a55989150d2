import { and, gt, gte, inArray, lt, notInArray, eq, sql, type SQL } from 'drizzle-orm';
import type { DeliveryState } from '../../../../domain/delivery.ts';
import { deliveries, posts } from '../../posts/tables.ts';
import { startOf, type Day } from '../local-days.ts';

const hasDelivery = (condition: SQL) =>
  sql`exists (select from ${deliveries} where ${and(eq(deliveries.postId, posts.id), condition)})`;

/** On the calendar: neither a draft nor cancelled. */
export const isDated = hasDelivery(notInArray(deliveries.state, ['draft', 'cancelled']));

/** Out, or on its way. */
export const GOING_OUT: DeliveryState[] = [
  'scheduled',
  'sending',
  'processing',
  'published',
  'reminded',
  'shared',
];
export const isGoingOut = hasDelivery(inArray(deliveries.state, GOING_OUT));

export const isUpcoming = (now: Date) =>
  and(gt(posts.scheduledAt, now), hasDelivery(eq(deliveries.state, 'scheduled')));

export const fallsWithin = (first: Day, days: number, timeZone: string) =>
  and(
    gte(posts.scheduledAt, startOf(first, timeZone)),
    lt(posts.scheduledAt, startOf(first.add({ days }), timeZone)),
  );
