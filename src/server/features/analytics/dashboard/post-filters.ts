import { and, gt, gte, inArray, lt, eq } from 'drizzle-orm';
import { DELIVERY_STATES, type DeliveryState } from '../../../../domain/posts/delivery.ts';
import { deliveries } from '../../posts/tables.ts';
import { startOf, type Day } from '../local-days.ts';

// These are conditions on deliveries, since what is left of a post can go out on another day than the rest.

/** On the calendar: not a draft, cancelled or deleted. */
export const isDated = inArray(
  deliveries.state,
  DELIVERY_STATES.filter((state) => state !== 'draft' && state !== 'cancelled' && state !== 'deleted'),
);

/** Published, or on its way to being published. */
export const GOING_OUT: DeliveryState[] = [
  'scheduled',
  'sending',
  'processing',
  'published',
  'reminded',
  'shared',
];
export const isGoingOut = inArray(deliveries.state, GOING_OUT);

export const isUpcoming = (now: Date) =>
  and(gt(deliveries.scheduledAt, now), eq(deliveries.state, 'scheduled'));

export const fallsWithin = (first: Day, days: number, timeZone: string) =>
  and(
    gte(deliveries.scheduledAt, startOf(first, timeZone)),
    lt(deliveries.scheduledAt, startOf(first.add({ days }), timeZone)),
  );
