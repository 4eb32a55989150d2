import type { Match } from '../../../contract/replace.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { CheckField } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';

interface Props {
  match: Match;
  isTicked: boolean;
  onToggle: () => void;
}

export function MatchRow({ match, isTicked, onToggle }: Props) {
  const { scheduledTime, networks, excerpt, places, onPoster, problem, warning } = match;
  const timeZone = useTimeZone();
  const where = [
    places > 1 && `In ${places} places.`,
    onPoster && !problem && 'Its poster is redrawn.',
  ].filter(Boolean);
  return (
    <li className="space-y-1 pb-3">
      <div className="flex items-center justify-between gap-2">
        <CheckField checked={isTicked} disabled={problem !== null} onChange={onToggle}>
          <span className="font-semibold">{formatTime(scheduledTime, timeZone)}</span>
        </CheckField>
        <NetworkIcons networks={networks} />
      </div>
      <p dir="auto" className="rounded-xl bg-sunken p-3 wrap-anywhere">
        {excerpt.lead}
        <del className="rounded bg-bad-soft text-bad">{excerpt.found}</del>
        <ins className="rounded bg-good-soft font-semibold text-good no-underline">{excerpt.put}</ins>
        {excerpt.tail}
      </p>
      {where.length > 0 && <p className="text-muted">{where.join(' ')}</p>}
      {warning && <p className="text-warn">{warning}</p>}
      {problem && <p className="text-bad">It stays as it is. {problem}</p>}
    </li>
  );
}
