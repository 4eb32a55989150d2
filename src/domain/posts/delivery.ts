import { BILLED_NETWORKS, listNames } from '../networks/network.ts';

export const DELIVERY_STATES = [
  'draft',
  'scheduled',
  'sending',
  'processing',
  'published',
  // WhatsApp Status ends in these two, and is never `published`.
  'reminded',
  'shared',
  'failed',
  'unconfirmed',
  'cancelled',
  // It was published, and then taken off the network.
  'deleted',
] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

/** Reasons for which a scheduled delivery waits. Lifting one leaves the others. */
export const HOLDS = [
  'approval',
  'reconnect',
  'plan',
  'cost',
  'paused',
  'campaign',
  'stale',
  'late',
] as const;
export type Hold = (typeof HOLDS)[number];

/** The holds that only the owner can do something about. */
export const HOLDS_FOR_THE_OWNER: Hold[] = ['reconnect', 'plan', 'cost', 'stale', 'late'];

/** States in which no worker has the delivery and no verdict is awaited, so it may be given a new time. */
export const UNSENT_STATES = [
  'draft',
  'scheduled',
  'reminded',
  'failed',
  'cancelled',
] as const satisfies DeliveryState[];

/** States in which nothing is left to do. */
export const FINISHED_STATES: DeliveryState[] = ['published', 'shared', 'cancelled', 'deleted'];

export const POST_STATUSES = [...DELIVERY_STATES, 'held', 'partial'] as const;
export type PostStatus = (typeof POST_STATUSES)[number];

// What most needs the owner's attention comes first.
const STATUS_PRIORITY = [
  'unconfirmed',
  'sending',
  'processing',
  'failed',
  'reminded',
  'held',
  'scheduled',
  'draft',
  'shared',
] as const satisfies PostStatus[];

interface StateAndHolds {
  state: DeliveryState;
  holds: readonly Hold[];
}

export function deliveryStatus({ state, holds }: StateAndHolds): PostStatus {
  return state === 'scheduled' && holds.length > 0 ? 'held' : state;
}

export function postStatus(deliveries: readonly StateAndHolds[]): PostStatus {
  const statuses = new Set(deliveries.map(deliveryStatus));
  const wasDeleted = statuses.delete('deleted');
  if (statuses.has('published')) {
    if (statuses.size === 1) return 'published';
    const byHand = statuses.size === 2 && (statuses.has('reminded') || statuses.has('shared'));
    if (!byHand) return 'partial';
  }
  return STATUS_PRIORITY.find((status) => statuses.has(status)) ?? (wasDeleted ? 'deleted' : 'cancelled');
}

export function isUnsent({ state }: { state: DeliveryState }): boolean {
  return UNSENT_STATES.some((unsent) => unsent === state);
}

export const OUTCOMES = [
  'published',
  'part',
  'processing',
  'retry',
  'unknown',
  'not-arrived',
  'held',
  'failed',
  'unconfirmed',
  'decided',
  'reminded',
  'shared',
  'edited',
  'deleted',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One line of a delivery's attempts log. */
export interface LogEntry {
  at: string;
  outcome: Outcome;
  detail: string | null;
}

/** The Scheduler's filters. A post passes one when any of its deliveries does. */
export const POST_FILTERS = ['upcoming', 'attention', 'drafts', 'posted', 'cancelled'] as const;
export type PostFilter = (typeof POST_FILTERS)[number];

export const HOLD_REASONS: Record<Hold, string> = {
  approval: 'Waiting for approval.',
  reconnect: 'Waiting for the account to be connected again.',
  plan: 'Waiting for a plan that covers this account.',
  cost: `It does not fit in what is left of this month's ${listNames(BILLED_NETWORKS, 'disjunction')} budget. It waits for next month or a larger budget; a post without a link uses far less.`,
  paused: 'Posting is paused.',
  campaign: 'Its campaign is paused.',
  stale: 'It states something that is no longer true.',
  late: 'Its time passed long ago, so it waits for your word.',
};

/** The `problem` of a delivery that is held as stale says what is untrue. */
export const holdReasons = ({
  holds,
  problem,
}: {
  holds: readonly Hold[];
  problem: string | null;
}): string[] => holds.map((hold) => (hold === 'stale' && problem) || HOLD_REASONS[hold]);
