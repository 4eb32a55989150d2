import { useMutation } from '@tanstack/react-query';
import { Target } from 'lucide-react';
import { useState } from 'react';
import { MAX_WEEKLY_GOAL } from '../../../domain/results/goal.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Answer, Card, type Query } from '../../ui/card.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Progress } from '../../ui/states.tsx';

export function GoalCard({ query }: { query: Query<'GET /api/dashboard/posts-summary'> }) {
  const [isEditing, setIsEditing] = useState(false);
  return (
    <Card title="Content Strategy Progress">
      <Answer query={query}>
        {({ strategyProgress, postsThisWeek, weeklyGoal }) => (
          <>
            <p className="mb-2 flex items-baseline justify-between text-sm text-muted">
              Scheduled vs. Planned
              <span className="text-2xl font-extrabold tracking-tight text-ink">{strategyProgress}%</span>
            </p>
            <Progress label="Scheduled vs. Planned" share={strategyProgress / 100} />
            <div className="mt-2 -mb-2 flex items-center justify-between gap-2 text-sm">
              <p className="font-semibold">
                {postsThisWeek} of {countOf(weeklyGoal, 'post')} this week
              </p>
              <IfMay least="editor">
                <Button
                  variant="quiet"
                  size="compact"
                  className="-mr-2 shrink-0"
                  onClick={() => setIsEditing(true)}
                >
                  <Target />
                  Set goal
                </Button>
              </IfMay>
            </div>
            {isEditing && <GoalDialog goal={weeklyGoal} onClose={() => setIsEditing(false)} />}
          </>
        )}
      </Answer>
    </Card>
  );
}

function GoalDialog({ goal, onClose }: { goal: number; onClose: () => void }) {
  const save = useMutation({
    mutationFn: (postsPerWeek: number) => api('PUT /api/dashboard/goal', { body: { postsPerWeek } }),
    onSuccess: () => refresh('GET /api/dashboard/posts-summary').then(onClose),
  });
  return (
    <Dialog title="Weekly posting goal" onClose={onClose}>
      <Form onSubmit={(field) => save.mutate(Number(field('goal')))}>
        <TextField
          label="Posts a week"
          hint="Monday to Sunday. A post to several accounts counts once."
          name="goal"
          type="number"
          inputMode="numeric"
          min={1}
          max={MAX_WEEKLY_GOAL}
          defaultValue={goal}
          required
        />
        <ErrorAlert error={save.error} title="The goal was not saved." className="mt-3" />
        <SubmitActions onClose={onClose} busy={save.isPending}>
          Save goal
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
