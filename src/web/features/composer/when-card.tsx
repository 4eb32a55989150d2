import { useState } from 'react';
import { HOUR } from '../../../domain/time/durations.ts';
import TimeField from '../../shared/posts/time-field.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Segments } from '../../ui/segments.tsx';
import type { Draft, Timing } from './draft.ts';
import type { Change } from './use-draft.ts';
import type { When } from './use-when.ts';

const TIMINGS = [
  ['slot', 'Next slot'],
  ['now', 'Now'],
  ['time', 'Pick'],
  ['draft', 'Draft'],
] as const;

interface Props {
  draft: Draft;
  when: When;
  timeZone: string;
  change: Change;
}

export function WhenCard({ draft, when, timeZone, change }: Props) {
  const hints: Record<Timing, string | undefined> = {
    slot: when.slot
      ? `Your next free posting slot is ${formatTime(when.slot, timeZone)}.`
      : (when.obstacle ?? 'It takes the next posting slot that is free when it is saved.'),
    now: 'It goes out as soon as you save it.',
    time: undefined,
    draft: 'It waits under Drafts in the Scheduler, finished or not.',
  };

  function choose(timing: Timing) {
    const needsTime = timing === 'time' && !(Date.parse(draft.time) > Date.now());
    const nextHour = new Date(Math.ceil(Date.now() / HOUR) * HOUR).toISOString();
    change({ timing, ...(needsTime && { time: when.slot ?? nextHour }) });
  }

  return (
    <div className="card space-y-3 p-4">
      <Segments
        legend="When"
        value={when.timing}
        choices={TIMINGS}
        hint={hints[when.timing]}
        onChoose={choose}
      />
      {when.timing === 'time' && <PickedTime time={draft.time} onPick={(time) => change({ time })} />}
    </div>
  );
}

/** The field holds its own value, so it starts afresh when the time is changed from outside it. */
function PickedTime({ time, onPick }: { time: string; onPick: (time: string) => void }) {
  const [field, setField] = useState({ time, starts: 0 });
  if (field.time !== time) setField({ time, starts: field.starts + 1 });
  return (
    <TimeField
      key={field.starts}
      label="Date and time"
      value={time}
      onPick={(picked) => {
        setField({ ...field, time: picked });
        onPick(picked);
      }}
    />
  );
}
