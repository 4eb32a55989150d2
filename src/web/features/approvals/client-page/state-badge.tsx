import type { ReviewEntry } from '../../../../contract/review-page.ts';
import { APPROVAL_LOOKS } from '../../../shared/posts/approval-labels.ts';
import { Badge } from '../../../ui/badge.tsx';

const LOOKS = {
  ...APPROVAL_LOOKS,
  waived: ['Needs no approval', 'neutral'],
  sent: ['Sent', 'neutral'],
} as const;

export function StateBadge({ post: { reviewState, other } }: { post: ReviewEntry }) {
  const [label, tone] = LOOKS[reviewState];
  return (
    <Badge tone={tone}>
      <span className="whitespace-normal">
        {label}
        {other?.kind === reviewState && ` by ${other.isTeam ? 'the team' : 'another reviewer'}`}
      </span>
    </Badge>
  );
}
