import { ArrowRight, X } from 'lucide-react';
import type { MediaSelection } from '../../shared/media/selection.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';

export function SelectionBar({ selection: { ids, clear } }: { selection: MediaSelection }) {
  if (ids.length === 0) return null;
  return (
    <div className="stays-in-reach mx-auto mt-6 flex w-fit gap-1 rounded-2xl border border-line bg-surface p-1.5 shadow-float">
      <ButtonLink to="/ai-post-creation?media=selected" variant="primary">
        Write posts with {ids.length} selected <ArrowRight />
      </ButtonLink>
      <Button variant="quiet" size="compact" aria-label="Clear the selection" onClick={clear}>
        <X />
      </Button>
    </div>
  );
}
