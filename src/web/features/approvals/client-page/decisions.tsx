import type { ReviewPost } from '../../../../contract/review-page.ts';
import { Alert } from '../../../ui/alert.tsx';

/** Who decided what, and on which version. */
export function Decisions({ post: { reviewState, edition, own, other } }: { post: ReviewPost }) {
  const stillApplies = (decision: { kind: string }) =>
    reviewState === 'sent' || reviewState === decision.kind;
  const which = (decided: number) =>
    `version ${decided}${decided === edition ? '' : `, and this is version ${edition}`}`;
  const isOwnLast = own && !other && stillApplies(own);
  return (
    <>
      {other && stillApplies(other) && (
        <Alert tone={own ? 'warn' : 'info'}>
          {other.by ?? 'A former member'}
          {other.isTeam && ' of the team'} {other.kind === 'approved' ? 'approved' : 'asked for a change to'}{' '}
          {which(other.edition)}.
          {reviewState === 'approved' && ' It will go out, unless you ask for a change.'}
        </Alert>
      )}
      {own?.kind === 'approved' && <p className="text-sm text-muted">You approved {which(own.edition)}.</p>}
      {own?.kind === 'changes' && (
        <Alert
          tone={isOwnLast ? 'warn' : 'info'}
          title={`${reviewState === 'pending' ? 'Back for another look. ' : ''}You asked for a change to ${which(own.edition)}`}
        >
          <p className="wrap-anywhere whitespace-pre-wrap">{own.note}</p>
        </Alert>
      )}
    </>
  );
}
