import { Check, ChevronRight } from 'lucide-react';
import type { Output } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Link } from '../../ui/link.tsx';
import { useStoredState } from '../../ui/stored-state.ts';

const STEPS = [
  ['connected', 'Connect an account', '/manageplatforms'],
  ['uploaded', 'Add a photo or video', '/media-gallery'],
  ['scheduled', 'Schedule your first post', '/ai-post-creation'],
  ['published', 'See it go live', '/post-scheduler'],
] as const;

export function FirstSteps({ taken }: { taken: Output<'GET /api/dashboard/first-steps'> }) {
  const [{ hidden }, setState] = useStoredState('first-steps', { hidden: false });
  const done = STEPS.filter(([step]) => taken[step]).length;
  if (hidden || done === STEPS.length) return null;

  return (
    <Card title={`First steps: ${done} of ${STEPS.length} done`} className="relative">
      <ol className="grid gap-2 sm:grid-cols-2 lg:grid-cols-4">
        {STEPS.map(([step, label, path], index) => (
          <li key={step}>
            <Link
              to={path}
              className="flex h-full min-h-12 items-center gap-3 rounded-xl bg-sunken px-3 py-2 text-sm font-bold hover:bg-accent-soft"
            >
              <span
                className={`grid size-7 shrink-0 place-items-center rounded-full text-xs ${taken[step] ? 'bg-good text-surface' : 'bg-surface text-accent'}`}
              >
                {taken[step] ? <Check size={16} aria-label="Done:" /> : index + 1}
              </span>
              <span className={`flex-1 ${taken[step] ? 'text-muted line-through' : ''}`}>{label}</span>
              {!taken[step] && <ChevronRight size={18} className="shrink-0 text-muted" />}
            </Link>
          </li>
        ))}
      </ol>
      <Button
        variant="quiet"
        size="compact"
        className="absolute top-1.5 right-2 sm:top-2.5"
        onClick={() => setState({ hidden: true })}
      >
        Hide
      </Button>
    </Card>
  );
}
