import { useState } from 'react';
import { countOf } from '../../../domain/text/words.ts';
import { longDay, WEEKDAYS } from '../../../domain/time/dates.ts';
import { STATUS_LOOKS } from '../../shared/posts/status.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { TONES } from '../../ui/tones.ts';
import { DayContent } from './day-list.tsx';
import type { Day } from './days.ts';
import { DROP_LOOK, Occasions, PostChip, Thumbnail } from './tiles.tsx';
import type { Moving } from './use-moving.ts';

const POSTS_IN_CELL = 3;

export function Month({ days, month, moving }: { days: Day[]; month: string; moving: Moving }) {
  const [openDate, setOpenDate] = useState<string>();
  const opened = days.find(({ date }) => date === openDate);
  const close = () => setOpenDate(undefined);
  // The day's dialog would cover both the dialog that moves a post and the Undo after it.
  const ask: Moving['ask'] = (post) => {
    close();
    moving.ask(post);
  };

  return (
    <div className="card grid grid-cols-7 overflow-hidden">
      {WEEKDAYS.map((name) => (
        <span key={name} aria-hidden className="py-2 text-center text-xs font-semibold text-muted">
          {name.slice(0, 3)}
        </span>
      ))}
      {days.map((day) => (
        <Cell
          key={day.date}
          day={day}
          isOutside={!day.date.startsWith(month)}
          moving={moving}
          onOpen={() => setOpenDate(day.date)}
        />
      ))}
      {opened && (
        <Dialog title={longDay(opened.date)} onClose={close}>
          <Occasions day={opened} className="mb-3 block" />
          <DayContent day={opened} moving={{ ...moving, ask }} />
          <DialogActions onClose={close} closeLabel="Close" />
        </Dialog>
      )}
    </div>
  );
}

interface CellProps {
  day: Day;
  isOutside: boolean;
  moving: Moving;
  onOpen: () => void;
}

function Cell({ day, isOutside, moving, onOpen }: CellProps) {
  const { date, posts, occasions, isToday, isPast } = day;
  const shown = posts.slice(0, POSTS_IN_CELL);
  const more = posts.length - shown.length;
  const summary = [longDay(date), ...occasions.map(({ name }) => name), countOf(posts.length, 'post')];
  const holidayLook = occasions.some(({ isHoliday }) => isHoliday) && 'bg-accent-soft text-accent';
  const numberLook = isToday
    ? 'bg-accent text-on-accent'
    : holidayLook || (isOutside || isPast ? 'text-muted' : '');

  return (
    <section
      aria-label={longDay(date)}
      {...(!isPast && moving.target(date))}
      className={`relative min-h-18 border-t border-l border-line p-1 nth-[7n+1]:border-l-0 md:min-h-28 ${isOutside ? 'bg-sunken/50' : ''} ${DROP_LOOK}`}
    >
      <button
        type="button"
        aria-label={summary.join(', ')}
        aria-current={isToday ? 'date' : undefined}
        onClick={onOpen}
        className="absolute inset-0 -outline-offset-2 hover:bg-sunken/60"
      />
      <div aria-hidden className="pointer-events-none relative flex items-center gap-1 max-md:flex-col">
        <span
          className={`grid size-7 shrink-0 place-items-center rounded-full text-sm font-bold ${numberLook}`}
        >
          {Number(date.slice(8))}
        </span>
        <Occasions day={day} className="truncate max-md:hidden" />
        <Thumbnail
          post={posts.find(({ thumbnailUrl }) => thumbnailUrl)}
          className="size-9 rounded-lg md:hidden"
        />
        <span className="flex gap-0.5 md:hidden">
          {shown.map(({ id, scheduledTime, status }) => (
            <span
              key={id + scheduledTime}
              className={`size-2 rounded-full bg-current! ${TONES[STATUS_LOOKS[status][1]]}`}
            />
          ))}
        </span>
      </div>
      <ul className="relative mt-1 space-y-1 max-md:hidden">
        {shown.map((post) => (
          <PostChip key={post.id + post.scheduledTime} post={post} moving={moving} />
        ))}
      </ul>
      {more > 0 && (
        <p className="pointer-events-none relative p-0.5 text-xs font-semibold text-muted max-md:text-center">
          +{more}
          <span className="max-md:hidden"> more</span>
        </p>
      )}
    </section>
  );
}
