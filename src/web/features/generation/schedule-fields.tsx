import { lazy, Suspense } from 'react';
import { MAX_PERIOD_DAYS, MAX_POSTS_PER_DAY } from '../../../domain/brief.ts';
import { Choice, TextField } from '../../ui/fields.tsx';
import type { FormSection } from './brief-form-state.ts';

const TimeField = lazy(() => import('../scheduler/time-field.tsx'));

export function ScheduleFields({ form, change }: FormSection) {
  const count = { type: 'number', inputMode: 'numeric', min: 1, required: true } as const;
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-4">
      <Choice
        label="Schedule Type"
        value={form.scheduleType}
        options={[
          ['auto', 'Auto'],
          ['manual', 'Manual'],
        ]}
        onChoose={(scheduleType) => change({ scheduleType })}
      />
      <Choice
        label="Times of day"
        value={form.spacing}
        options={[
          ['best', 'Best times'],
          ['even', 'Evenly, round the clock'],
        ]}
        onChoose={(spacing) => change({ spacing })}
      />
      {form.scheduleType === 'manual' && (
        <div className="col-span-2">
          <Suspense>
            <TimeField
              label="Start at"
              value={form.startTime}
              onPick={(startTime) => change({ startTime })}
            />
          </Suspense>
        </div>
      )}
      <TextField
        label="Posts Per Day"
        hint="On each platform"
        {...count}
        max={MAX_POSTS_PER_DAY}
        value={form.postsPerDay}
        onChange={({ target }) => change({ postsPerDay: target.value })}
      />
      <TextField
        label="Schedule Period"
        hint="In days"
        {...count}
        max={MAX_PERIOD_DAYS}
        value={form.days}
        onChange={({ target }) => change({ days: target.value })}
      />
    </div>
  );
}
