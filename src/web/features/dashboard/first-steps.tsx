import { ArrowRight } from 'lucide-react';
import type { Output } from '../../api/client.ts';
import { Steps } from '../../shared/workspace/first-run.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { useStoredState } from '../../ui/stored-state.ts';

const CONNECT = {
  step: 'Connect',
  advice: 'Choose where your posts go. Nothing is posted until you schedule it.',
  label: 'Connect an account',
  path: '/manageplatforms',
} as const;
const WRITE = {
  step: 'Write',
  advice: 'Your photos and one sentence are enough.',
  label: 'Write your posts',
  path: '/ai-post-creation',
} as const;

/** Leads someone who left the first run back to its next step. */
export function FirstSteps({ taken }: { taken: Output<'GET /api/dashboard/first-steps'> }) {
  const [{ hidden }, setState] = useStoredState('first-steps', { hidden: false });
  if (hidden || taken.scheduled) return null;
  const { step, advice, label, path } = taken.connected ? WRITE : CONNECT;

  return (
    <Card title="Schedule your first post">
      <Steps taken={taken} at={step} />
      <p className="mb-3 text-sm text-muted">{advice}</p>
      <div className="flex gap-2">
        <ButtonLink to={path} variant="primary" className="max-sm:flex-1">
          {label} <ArrowRight />
        </ButtonLink>
        <Button variant="quiet" onClick={() => setState({ hidden: true })}>
          Hide
        </Button>
      </div>
    </Card>
  );
}
