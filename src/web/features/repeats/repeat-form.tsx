import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { RepeatView } from '../../../contract/again.ts';
import { GAP_DAYS, type Rule } from '../../../domain/posts/repeats.ts';
import { countOf } from '../../../domain/text/words.ts';
import { weekdayOf, WEEKDAYS } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { refreshPlans } from '../../shared/post-again/refresh.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Button } from '../../ui/button.tsx';
import { SubmitActions } from '../../ui/dialog.tsx';
import { Choice, Form, TextField, toggled, type ReadField } from '../../ui/fields.tsx';
import { formatTime, zoneLabel } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toast.ts';
import { useNow } from '../../ui/use-now.ts';

const KINDS = [
  ['weekly', 'Every week'],
  ['monthly', 'Every month'],
  ['end-month', 'End month: its last day'],
  ['pool', 'Evergreen: in empty slots'],
] as const;

interface Props {
  postId: string;
  /** A new rule begins from this day and hour. */
  scheduledTime: string;
  onChanged: () => void;
  onClose: () => void;
}

export default function RepeatForm(props: Props) {
  const query = useApi('GET /api/posts/:id/repeat', { params: { id: props.postId } }, { gcTime: 0 });
  return (
    <Loaded query={query} what="how it repeats">
      {({ repeat }) => <Fields {...props} repeat={repeat} />}
    </Loaded>
  );
}

function Fields({
  postId,
  scheduledTime,
  repeat: saved,
  onChanged,
  onClose,
}: Props & { repeat: RepeatView | null }) {
  const rule = saved?.rule;
  const timeZone = useTimeZone();
  const today = dateIn(useNow(), timeZone);
  const date = dateIn(new Date(scheduledTime), timeZone);
  const hour = new Date(scheduledTime).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  const [kind, setKind] = useState<Rule['kind']>(rule?.kind ?? 'weekly');
  const [weekdays, setWeekdays] = useState(rule?.kind === 'weekly' ? rule.weekdays : [weekdayOf(date) + 1]);
  const params = { id: postId };
  const change = useMutation({
    async mutationFn(body: Rule | undefined) {
      if (!body) return toast('good', (await api('DELETE /api/posts/:id/repeat', { params })).message);
      const { message, repeat } = await api('PUT /api/posts/:id/repeat', { params, body });
      const [next] = repeat.coming;
      const when = next
        ? `Next on ${formatTime(next.scheduledTime, timeZone)}.`
        : 'Each showing joins the calendar up to a week ahead.';
      return toast(repeat.problem ? 'info' : 'good', message, repeat.problem ?? when);
    },
    onSuccess() {
      void refreshPlans();
      onChanged();
    },
  });

  function ruleIn(field: ReadField): Rule {
    const [until, time] = [field('until') || null, field('time')];
    if (kind === 'pool') return { kind, gapDays: Number(field('gapDays')), until };
    if (kind === 'weekly') return { kind, weekdays, time, until };
    return kind === 'monthly' ? { kind, day: Number(field('day')), time, until } : { kind, time, until };
  }

  return (
    <Form className="space-y-4" onSubmit={(field) => change.mutate(ruleIn(field))}>
      <Choice label="How often" value={kind} options={KINDS} onChoose={setKind} />
      {kind === 'weekly' && <Weekdays chosen={weekdays} onChange={setWeekdays} />}
      {kind === 'monthly' && (
        <TextField
          label="Day of the month"
          name="day"
          type="number"
          required
          min={1}
          max={31}
          defaultValue={rule?.kind === 'monthly' ? rule.day : Number(date.slice(8))}
          hint="A shorter month has it on its last day."
        />
      )}
      {kind === 'pool' ? (
        <TextField
          label="Least days between showings"
          name="gapDays"
          type="number"
          required
          min={GAP_DAYS.least}
          max={GAP_DAYS.most}
          key="gap"
          defaultValue={rule?.kind === 'pool' ? rule.gapDays : GAP_DAYS.usual}
          hint="Your best evergreen posts get the empty slots first."
        />
      ) : (
        <TextField
          label={`Time (${zoneLabel(timeZone)})`}
          name="time"
          type="time"
          required
          key="time"
          defaultValue={rule && rule.kind !== 'pool' ? rule.time : hour}
        />
      )}
      <TextField
        label="Until"
        optional
        name="until"
        type="date"
        min={today}
        defaultValue={rule?.until ?? ''}
      />
      <p className="text-sm text-muted">
        {saved?.coming.length
          ? `Changing or stopping it cancels ${countOf(saved.coming.length, 'waiting showing')}.`
          : "Each showing is an ordinary post with that day's prices, which you can edit or cancel."}
      </p>
      <PlanErrorAlert error={change.error} />
      {rule && (
        <Button
          variant="danger"
          className="w-full"
          disabled={change.isPending}
          onClick={() => change.mutate(undefined)}
        >
          Stop repeating
        </Button>
      )}
      <SubmitActions onClose={onClose} busy={change.isPending}>
        Save
      </SubmitActions>
    </Form>
  );
}

function Weekdays({ chosen, onChange }: { chosen: number[]; onChange: (chosen: number[]) => void }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">On</legend>
      <div className="grid grid-cols-7 overflow-hidden rounded-xl bg-sunken">
        {WEEKDAYS.map((name, index) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={chosen.includes(index + 1)}
            onClick={() => onChange(toggled(chosen, index + 1))}
            className="min-h-11 text-sm font-semibold text-muted -outline-offset-2 aria-pressed:bg-accent aria-pressed:text-on-accent"
          >
            {name.slice(0, 3)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
