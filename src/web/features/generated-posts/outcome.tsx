import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../../domain/text/words.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import type { ScheduleTotals } from './use-schedule-all.ts';

/** What "Schedule all" did. It stays until it is closed. */
export function Outcome({
  totals,
  onClose,
  children,
}: {
  totals: ScheduleTotals;
  onClose: () => void;
  children: ReactNode;
}) {
  const { scheduled, unapproved, drafts, refused } = totals;
  return (
    <div ref={bringIntoView} className="card stays-in-reach z-20 mx-auto max-w-md space-y-2 p-3 shadow-float">
      {scheduled > 0 && (
        <Alert tone="good" title={`${countOf(scheduled, 'post')} scheduled.`}>
          {unapproved > 0
            ? 'Nothing goes out until it is approved. See Approvals.'
            : 'Each goes out at the time on its card, even with this page closed.'}
        </Alert>
      )}
      {drafts > 0 && (
        <Alert tone="warn" title={`${countOf(drafts, 'draft')} kept.`}>
          Each says what it needs in the Scheduler.
        </Alert>
      )}
      {refused.length > 0 && (
        <Alert tone="bad" title={`${countOf(refused.length, 'post')} could not be saved.`}>
          {refused[0]}
        </Alert>
      )}
      {children}
      <div className="flex gap-2">
        <ButtonLink to="/post-scheduler" variant="primary" className="flex-1">
          Open the Scheduler
        </ButtonLink>
        <Button size="compact" aria-label="Close" onClick={onClose}>
          <X />
        </Button>
      </div>
    </div>
  );
}

/** On a short screen the card does not stay in reach, and would lie unseen below the last post. */
function bringIntoView(card: HTMLElement | null): void {
  if (card && getComputedStyle(card).position !== 'sticky') card.scrollIntoView({ block: 'center' });
}
