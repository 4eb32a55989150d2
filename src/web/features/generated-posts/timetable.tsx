import { useState } from 'react';
import { listNames } from '../../../domain/networks/network.ts';
import { shortDay } from '../../../domain/time/dates.ts';
import { toWallClock } from '../../../domain/time/wall-clock.ts';
import type { Output } from '../../api/client.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Button } from '../../ui/button.tsx';
import { zoneLabel } from '../../ui/format-time.ts';
import type { ScheduleChoices } from './use-schedule-all.ts';

const FIRST = 7;

export type Planned = Output<'GET /api/runs/:id/schedule'>[number];

export const isLeftOut = ({ flagged, timing }: Planned, choices: ScheduleChoices) =>
  (flagged && !choices.includeFlagged) || (timing === 'overdue' && !choices.moveOverdue);

export function Timetable({ rows, choices }: { rows: Planned[]; choices: ScheduleChoices }) {
  const timeZone = useTimeZone();
  const [isWhole, setWhole] = useState(false);
  return (
    <div>
      <p className="text-sm text-muted">In {zoneLabel(timeZone)}. The Scheduler can change any.</p>
      <ol className="mt-1 divide-y divide-line text-sm">
        {(isWhole ? rows : rows.slice(0, FIRST)).map((row) => (
          <li key={row.ideaId} className="flex items-center gap-3 py-1.5">
            <span className="min-w-0 flex-1">
              <b className="block tabular-nums">{whenOf(row, choices, timeZone)}</b>
              <span className="block truncate text-muted">{row.title}</span>
              {row.drafts.length > 0 && (
                <span className="block text-xs text-warn">A draft on {listNames(row.drafts)}</span>
              )}
            </span>
            <NetworkIcons networks={row.networks.filter((network) => !row.drafts.includes(network))} />
          </li>
        ))}
      </ol>
      {!isWhole && rows.length > FIRST && (
        <Button variant="quiet" className="w-full" onClick={() => setWhole(true)}>
          Show all {rows.length.toLocaleString('en')}
        </Button>
      )}
    </div>
  );
}

function whenOf(row: Planned, choices: ScheduleChoices, timeZone: string): string {
  if (isLeftOut(row, choices)) return 'Left out';
  if (row.timing === 'overdue') return 'After the others';
  if (row.timing === 'now') return choices.moveDue ? 'At the next free time' : 'Now';
  const [day = '', time = ''] = toWallClock(new Date(row.scheduledTime), timeZone).split('T');
  return `${shortDay(day)}, ${time}`;
}
