export const DELIVERY_STATES = [
  'draft',
  'scheduled',
  'sending',
  'processing',
  'published',
  'failed',
  'unconfirmed',
  'cancelled',
] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

/** Reasons for which a scheduled delivery waits. Lifting one leaves the others. */
export const HOLDS = ['approval', 'reconnect', 'plan', 'paused', 'late'] as const;
export type Hold = (typeof HOLDS)[number];

/** States in which nothing can be on the network, so the delivery may be given a new time. */
export const UNSENT_STATES = ['draft', 'scheduled', 'failed', 'cancelled'] as const satisfies DeliveryState[];

export const POST_STATUSES = [...DELIVERY_STATES, 'held', 'partial'] as const;
export type PostStatus = (typeof POST_STATUSES)[number];

// What most needs the owner's attention comes first.
const STATUS_PRIORITY = [
  'unconfirmed',
  'sending',
  'processing',
  'failed',
  'held',
  'scheduled',
  'draft',
] as const satisfies PostStatus[];

interface Standing {
  state: DeliveryState;
  holds: readonly Hold[];
}

export function deliveryStatus({ state, holds }: Standing): PostStatus {
  return state === 'scheduled' && holds.length > 0 ? 'held' : state;
}

export function postStatus(deliveries: readonly Standing[]): PostStatus {
  const statuses = new Set(deliveries.map(deliveryStatus));
  if (statuses.has('published')) return statuses.size === 1 ? 'published' : 'partial';
  return STATUS_PRIORITY.find((status) => statuses.has(status)) ?? 'cancelled';
}
