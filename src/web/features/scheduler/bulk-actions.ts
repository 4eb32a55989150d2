import type { DeliveryView } from '../../../contract/posts.ts';
import { isUnsent } from '../../../domain/posts/delivery.ts';

export type Touches = (delivery: DeliveryView) => boolean;

export interface BulkAction {
  action: 'schedule' | 'schedule-drafts' | 'retry' | 'mend' | 'cancel';
  label: string;
  touches: Touches;
  /** Given, say, "3 posts". */
  question: (posts: string) => string;
  /** Absent where a time is asked for instead. */
  warning?: string;
}

const isWaiting: Touches = (delivery) => isUnsent(delivery) && delivery.state !== 'cancelled';

/** The actions that publish or stop posts. Each lists the posts that it affects before it runs. */
export const BULK_ACTIONS: BulkAction[] = [
  {
    action: 'schedule-drafts',
    label: 'Schedule drafts',
    touches: ({ state }) => state === 'draft',
    question: (posts) => `Schedule ${posts}?`,
    warning: 'Each goes out at its own time.',
  },
  {
    action: 'schedule',
    label: 'Reschedule',
    touches: isWaiting,
    question: (posts) => `When should ${posts} go out?`,
  },
  {
    action: 'schedule',
    label: 'Post now',
    touches: isWaiting,
    question: (posts) => `Send ${posts} now?`,
    warning: 'Everyone sees them at once.',
  },
  {
    action: 'retry',
    label: 'Retry',
    touches: ({ state }) => state === 'failed',
    question: (posts) => `Try ${posts} again now?`,
    warning: 'Only the accounts that failed are tried.',
  },
  {
    action: 'mend',
    label: 'Mend',
    touches: ({ holds }) => holds.includes('stale'),
    question: (posts) => `Mend ${posts}?`,
    warning: "Each is reworded to today's facts, and is then no longer held for them.",
  },
  {
    action: 'cancel',
    label: 'Cancel posts',
    touches: isWaiting,
    question: (posts) => `Cancel ${posts}?`,
    warning: 'A cancelled post stays in the list, and can be scheduled again.',
  },
];
