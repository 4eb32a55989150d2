import { MAX_CALENDAR_POSTS } from '../../../domain/posts/calendar.ts';
import { countOf } from '../../../domain/text/words.ts';
import { Alert } from '../../ui/alert.tsx';
import { Agenda, Week } from './day-list.tsx';
import type { Day } from './days.ts';
import { Month } from './month.tsx';
import type { View } from './periods.ts';
import type { Moving } from './use-moving.ts';

interface Props {
  view: View;
  date: string;
  days: Day[];
  moving: Moving;
}

export function DaysView({ view, date, days, moving }: Props) {
  if (view === 'month') return <Month days={days} month={date.slice(0, 7)} moving={moving} />;
  return view === 'week' ? <Week days={days} moving={moving} /> : <Agenda days={days} moving={moving} />;
}

export function TooManyPosts() {
  return (
    <Alert tone="warn">
      Only the first {countOf(MAX_CALENDAR_POSTS, 'post')} of these days are shown. The week view asks for
      fewer days.
    </Alert>
  );
}
