import { roleAllows, type MemberRole } from '../team/roles.ts';
import { countOf } from '../text/words.ts';
import type { DeliveryState } from './delivery.ts';

/** Where a post stands with its approvers. A post that needs no approval has none of these. */
export const APPROVALS = ['pending', 'changes', 'approved'] as const;
export type Approval = (typeof APPROVALS)[number];

export const HISTORY_KINDS = [
  'created',
  'edited',
  'scheduled',
  'cancelled',
  'asked',
  'withdrawn',
  'waived',
  'shared',
  'approved',
  'changes',
  'comment',
  'overruled',
  'undone',
  'edited-live',
  'deleted',
] as const;
export type HistoryKind = (typeof HISTORY_KINDS)[number];

export const MAX_NOTE_LENGTH = 2000;
export const MAX_REVIEWER_LENGTH = 60;
export const MAX_REVIEW_POSTS = 100;
export const MAX_LINK_POSTS = 1000;
export const REVIEW_LINK_DAYS = { usual: 14, most: 60 };

export const isUnapproved = (approval: Approval | null) => approval === 'pending' || approval === 'changes';

/** The states in which a verdict on its post still makes a difference to a delivery. */
export const REVIEWABLE_STATES: DeliveryState[] = ['draft', 'scheduled', 'reminded', 'failed'];
export const isReviewable = ({ state }: { state: DeliveryState }) => REVIEWABLE_STATES.includes(state);

export const tooManyForLink = (count: number) =>
  `One link takes at most ${countOf(MAX_LINK_POSTS, 'post')}, and these are ${count.toLocaleString('en')}. Select fewer in the Scheduler, and send them from there.`;

export const mayApprove = (role: MemberRole) => roleAllows(role, 'editor');

/** A contributor changes only what they made. */
export function mayChange(
  who: { userId: string | null; role: MemberRole },
  authorId: string | null,
): boolean {
  return mayApprove(who.role) || (who.role === 'contributor' && authorId !== null && authorId === who.userId);
}

export interface PostChange {
  role: MemberRole;
  /** The workspace requires approval of every post. */
  isRequired: boolean;
  /** It would send something that it did not before. */
  isNewContent: boolean;
  needsApproval?: boolean | undefined;
}

/** The one rule for a post that is saved, edited or given a time. A new post begins from null. */
export function approvalAfter(before: Approval | null, change: PostChange): Approval | null {
  const { role, isRequired, isNewContent, needsApproval } = change;
  // Any change by a contributor needs approval, even of the time. Otherwise a contributor could publish early, or
  // revive what an editor cancelled.
  if (!mayApprove(role)) return 'pending';
  if (!isRequired && !(needsApproval ?? before !== null)) return null;
  return before === null || isNewContent ? 'pending' : before;
}
