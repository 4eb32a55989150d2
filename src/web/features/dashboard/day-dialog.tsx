import { CalendarDays } from 'lucide-react';
import { longDay } from '../../../domain/time/dates.ts';
import { useApi } from '../../api/queries.ts';
import { NetworkIcons } from '../../networks/network-icons.tsx';
import { STATUS_LOOKS } from '../../shared/posts/status.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Answer, Nothing } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { PostPicture } from './post-picture.tsx';

export function DayDialog({ date, onClose }: { date: string; onClose: () => void }) {
  const query = useApi('GET /api/dashboard/day', { query: { date } });
  const clock = new Intl.DateTimeFormat('en-KE', {
    timeZone: useTimeZone(),
    timeZoneName: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });

  return (
    <Dialog title={longDay(date)} onClose={onClose}>
      <Answer query={query}>
        {(posts) =>
          posts.length === 0 ? (
            <Nothing Icon={CalendarDays} title="No posts on this day." advice="Days with posts have a dot." />
          ) : (
            <ul className="divide-y divide-line text-sm">
              {posts.map(({ id, title, scheduledTime, status, networks, thumbnailUrl }) => {
                const [label, tone] = STATUS_LOOKS[status];
                return (
                  <li key={id} className="flex items-start gap-3 py-3">
                    <PostPicture url={thumbnailUrl} className="size-14" />
                    <div className="min-w-0 flex-1">
                      <p className="font-bold">{title}</p>
                      <p className="mt-1.5 flex flex-wrap items-center gap-2">
                        <NetworkIcons networks={networks} />
                        <span className="flex-1 text-muted">{clock.format(new Date(scheduledTime))}</span>
                        <Badge tone={tone}>{label}</Badge>
                      </p>
                    </div>
                  </li>
                );
              })}
            </ul>
          )
        }
      </Answer>
      <DialogActions onClose={onClose} closeLabel="Close">
        <ButtonLink to="/post-scheduler" variant="primary">
          Open Scheduler
        </ButtonLink>
      </DialogActions>
    </Dialog>
  );
}
