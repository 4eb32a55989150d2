import { useDeferredValue } from 'react';
import type { CalendarPost } from '../../../contract/calendar.ts';
import { longDay, shortDay } from '../../../domain/time/dates.ts';
import type { Day, Gap } from './days.ts';
import { DROP_LOOK, GapTile, Occasions, PostTile } from './tiles.tsx';
import type { Moving } from './use-moving.ts';

/** A slow phone draws these first, and the rest just after. */
const DAYS_IN_SIGHT = 2;

interface Props {
  days: Day[];
  moving: Moving;
}

export function Agenda({ days, moving }: Props) {
  const drawn = useDeferredValue(Infinity, DAYS_IN_SIGHT);
  return (
    <div className="divide-y divide-line">
      {days.slice(0, drawn).map((day) => (
        <section
          key={day.date}
          aria-label={longDay(day.date)}
          {...(!day.isPast && moving.target(day.date))}
          className={`grid grid-cols-1 gap-2 py-3 md:grid-cols-[13rem_minmax(0,1fr)] ${DROP_LOOK}`}
        >
          <DayHeading day={day} name={longDay(day.date)} />
          <DayContent day={day} moving={moving} />
        </section>
      ))}
    </div>
  );
}

/** Seven columns. Where they do not fit, they scroll sideways and stop at each day. */
export function Week({ days, moving }: Props) {
  return (
    <section
      aria-label="Week"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard scrolls only what has focus
      tabIndex={0}
      className="relative grid snap-x auto-cols-[minmax(8.75rem,1fr)] grid-flow-col divide-x divide-line overflow-x-auto rounded-2xl border border-line"
    >
      {days.map((day) => (
        <section
          key={day.date}
          ref={day.isToday ? scrollToStart : undefined}
          aria-label={longDay(day.date)}
          {...(!day.isPast && moving.target(day.date))}
          className={`min-h-80 snap-start space-y-2 p-1.5 ${day.isPast ? 'bg-sunken/50' : ''} ${DROP_LOOK}`}
        >
          <div className="min-h-11 px-1 pt-1">
            <DayHeading day={day} name={shortDay(day.date)} />
          </div>
          <DayContent day={day} moving={moving} />
        </section>
      ))}
    </section>
  );
}

function scrollToStart(column: HTMLElement | null): void {
  column?.parentElement?.scrollTo({ left: column.offsetLeft });
}

function DayHeading({ day, name }: { day: Day; name: string }) {
  return (
    <div className="flex flex-wrap content-start items-baseline gap-x-2">
      <h3 className={`text-sm font-bold ${day.isToday ? 'text-accent' : ''}`}>
        {name}
        {day.isToday && ' · Today'}
      </h3>
      <Occasions day={day} />
    </div>
  );
}

export function DayContent({ day: { posts, gaps }, moving }: { day: Day; moving: Moving }) {
  const items: (CalendarPost | Gap)[] = [...posts, ...(moving.mayWrite ? gaps : [])].toSorted((a, b) =>
    a.scheduledTime.localeCompare(b.scheduledTime),
  );
  if (items.length === 0) return <p className="px-1 text-sm text-muted">No posts</p>;
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))] gap-1.5 sm:grid-cols-[repeat(auto-fill,minmax(7.25rem,1fr))]">
      {items.map((item) =>
        'id' in item ? (
          <PostTile key={item.id + item.scheduledTime} post={item} moving={moving} />
        ) : (
          <GapTile key={item.scheduledTime} gap={item} moving={moving} />
        ),
      )}
    </ul>
  );
}
