import { after, PAST_TIME_GRACE } from '../../../domain/time/durations.ts';
import { parseTime, toWallClock } from '../../../domain/time/wall-clock.ts';
import { TextField } from '../../ui/fields.tsx';
import { zoneLabel } from '../../ui/format-time.ts';
import { useNow } from '../../ui/use-now.ts';
import { useTimeZone } from '../session/session.ts';

interface Props {
  label: string;
  /** An ISO instant, or empty. */
  value: string;
  onPick: (value: string) => void;
}

/** Picks a time as the workspace's clocks show it, whatever zone the browser is in. */
export default function TimeField({ label, value, onPick }: Props) {
  const timeZone = useTimeZone();
  const now = useNow();
  const time = value ? new Date(value) : undefined;
  const isTooOld = time !== undefined && time < after(now, -PAST_TIME_GRACE);
  const postsNow = time !== undefined && time <= after(now, 15_000);

  return (
    <TextField
      label={`${label} (${zoneLabel(timeZone)})`}
      type="datetime-local"
      required
      // Uncontrolled, since a half-typed time has no instant to hold.
      key={timeZone}
      defaultValue={time && toWallClock(time, timeZone)}
      aria-invalid={isTooOld}
      hint={isTooOld ? 'That time has passed. Pick a later one.' : postsNow && 'Posts now'}
      onChange={({ target }) => onPick(parseTime(target.value, timeZone)?.toISOString() ?? '')}
    />
  );
}
