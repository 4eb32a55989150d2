import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { countOf } from '../../../domain/text/words.ts';
import { addMonths, longDay, datesOf, monthName, weekdayOf } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Button } from '../../ui/button.tsx';
import { Answer, Card, Footnote } from '../../ui/card.tsx';
import { zoneLabel } from '../../ui/format-time.ts';
import { useNow } from '../../ui/use-now.ts';
import { DayDialog } from './day-dialog.tsx';
import { LIVE } from './use-dashboard.ts';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const COLUMNS = [
  'col-start-1',
  'col-start-2',
  'col-start-3',
  'col-start-4',
  'col-start-5',
  'col-start-6',
  'col-start-7',
];

export function MonthCard() {
  const timeZone = useTimeZone();
  const [offset, setOffset] = useState(0);
  const [openDate, setOpenDate] = useState<string>();
  const today = dateIn(useNow(), timeZone);
  const month = addMonths(today.slice(0, 7), offset);
  const marked = useApi('GET /api/dashboard/month', { query: { month } }, LIVE);

  return (
    <Card title="Calendar">
      <div className="-mx-2 flex items-center justify-between">
        <Button
          variant="quiet"
          size="compact"
          aria-label="Previous month"
          onClick={() => setOffset(offset - 1)}
        >
          <ChevronLeft />
        </Button>
        <output className="text-sm font-bold">{monthName(month)}</output>
        <Button variant="quiet" size="compact" aria-label="Next month" onClick={() => setOffset(offset + 1)}>
          <ChevronRight />
        </Button>
      </div>
      {marked.isLoadingError ? (
        <Answer query={marked}>{() => null}</Answer>
      ) : (
        <div className="-mx-2 grid grid-cols-7 text-center text-sm" aria-busy={marked.isPending}>
          {WEEKDAYS.map((weekday) => (
            <span key={weekday} aria-hidden className="py-2 text-xs font-semibold text-muted">
              {weekday}
            </span>
          ))}
          {datesOf(month).map((date, index) => {
            const posts = marked.data?.find((day) => day.date === date)?.posts ?? 0;
            return (
              <button
                key={date}
                type="button"
                aria-label={posts > 0 ? `${longDay(date)}, ${countOf(posts, 'post')}` : longDay(date)}
                aria-current={date === today ? 'date' : undefined}
                onClick={() => setOpenDate(date)}
                className={`relative h-11 rounded-xl hover:bg-sunken aria-[current]:bg-accent aria-[current]:text-on-accent ${COLUMNS[weekdayOf(date)]} ${posts > 0 ? 'font-bold' : 'text-muted'}`}
              >
                {index + 1}
                {posts > 0 && (
                  <span
                    className={`absolute inset-x-0 bottom-1.5 mx-auto size-1.5 rounded-full ${date === today ? 'bg-on-accent' : 'bg-accent'}`}
                  />
                )}
              </button>
            );
          })}
        </div>
      )}
      <Footnote>A dot marks a day with posts, in {zoneLabel(timeZone)}. Choose a day to see them.</Footnote>
      {openDate && <DayDialog date={openDate} onClose={() => setOpenDate(undefined)} />}
    </Card>
  );
}
