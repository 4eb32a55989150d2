import { lazy, Suspense } from 'react';
import { MAX_PERIOD_DAYS, MAX_POSTS_PER_DAY, PLANS, type Plan } from '../../../domain/planning/brief.ts';
import { TextField } from '../../ui/fields.tsx';
import { Segments } from '../../ui/segments.tsx';
import type { FormSection } from './brief-form-state.ts';

const TimeField = lazy(() => import('../../shared/posts/time-field.tsx'));

const NAMES: Record<Plan, string> = {
  one: 'One post',
  week: 'This week',
  month: 'This month',
  custom: 'Custom',
};
const HINTS: Partial<Record<Plan, string>> = {
  week: 'One post a day, for seven days.',
  month: 'Four posts a week, for four weeks.',
};

export function PlanFields({ form, change, today }: FormSection & { today: string }) {
  const count = { type: 'number', inputMode: 'numeric', min: 1, required: true } as const;
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-4">
      <div className="col-span-2 [&_label]:flex-auto [&_label]:text-[0.8125rem]">
        <Segments
          legend="How many"
          value={form.plan}
          choices={PLANS.map((plan) => [plan, NAMES[plan]])}
          hint={HINTS[form.plan]}
          onChoose={(plan) => change({ plan })}
        />
      </div>
      {form.plan === 'custom' && (
        <>
          <TextField
            label="Posts Per Day"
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
        </>
      )}
      <div className="col-span-2">
        {form.scheduleType === 'manual' ? (
          <Suspense>
            <TimeField
              label="Start at"
              value={form.startTime}
              onPick={(startTime) => change({ startTime })}
            />
          </Suspense>
        ) : (
          <TextField
            label="Start date"
            type="date"
            min={today}
            // Uncontrolled, since a half-typed date has no value to hold.
            key={today}
            defaultValue={form.startDate > today ? form.startDate : today}
            onChange={({ target }) => change({ startDate: target.value })}
          />
        )}
      </div>
    </div>
  );
}
